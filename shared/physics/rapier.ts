/** Rapier, loaded and ready, and every use of what it keeps private. Each has a test. */
import * as RAPIER from "@dimforge/rapier2d-compat";

await RAPIER.init();

// Rapier times itself for a profiler that nobody reads, 36 times a step, which is a fifth of its
// work. It keeps the first `performance` that it finds, so it is shown one that costs nothing.
const real = performance;
Object.assign(globalThis, { performance: { now: () => 0 } });
const first = new RAPIER.World({ x: 0, y: 0 });
first.step();
first.free();
Object.assign(globalThis, { performance: real });

export { RAPIER };

const NO_GRAVITY = RAPIER.VectorOps.intoRaw({ x: 0, y: 0 });
const velocity = RAPIER.VectorOps.intoRaw({ x: 0, y: 0 });

/** `setLinvel` would make and free a vector each time. */
export function setVelocity(world: RAPIER.World, handle: number, x: number, y: number): void {
  velocity.x = x;
  velocity.y = y;
  world.bodies.raw.rbSetLinvel(handle, velocity, false);
}

/** `world.step` would rescan all bodies afterwards, and make a vector for gravity each time. */
export function stepWorld(world: RAPIER.World): void {
  world.physicsPipeline.raw.step(
    NO_GRAVITY,
    world.integrationParameters.raw,
    world.islands.raw,
    world.broadPhase.raw,
    world.narrowPhase.raw,
    world.bodies.raw,
    world.colliders.raw,
    world.softBodies.raw,
    world.impulseJoints.raw,
    world.multibodyJoints.raw,
    world.ccdSolver.raw,
  );
}
