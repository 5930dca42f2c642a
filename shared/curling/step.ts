export const STEPS_PER_SECOND = 120;
/** One step of the simulation, in seconds. Paths and contacts are timed in these. */
export const STEP = 1 / STEPS_PER_SECOND;
/** Two minutes. No real throw is longer, whatever a file may claim. */
export const MAX_STEPS = 120 * STEPS_PER_SECOND;
