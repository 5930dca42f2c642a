/** What one match may cost. */

/** Enough for 200 ends. A record is read whole, so its size needs a limit. */
export const MAX_THROWS = 3200;

/**
 * Limits on changes of settings and team names, which are actions too. The room's owner has a higher limit,
 * so as to be able to undo what anyone else has done.
 */
export const MAX_CHANGES = { anyone: 500, owner: 600 } as const;

/** Changes of effort that are stored for one stone, and in all for one match. */
export const SWEEPS_STORED = { burst: 2, perSecond: 3, inMatch: 20_000 } as const;

/** The longest that one tick runs, in ms. */
export const TICK_SLICE = 4;
