/** What one match may cost. */

/** 200 ends. A record is read whole, so it cannot be let grow for ever. */
export const MAX_THROWS = 3200;

/**
 * Changes of settings and team names are actions too. The last of them are kept for the room's
 * owner, who can so undo what anyone else has done.
 */
export const MAX_CHANGES = { anyone: 500, owner: 600 } as const;

/** Changes of effort that are stored for one stone, and in all for one match. */
export const SWEEPS_STORED = { burst: 2, perSecond: 3, inMatch: 20_000 } as const;

/** The longest that one tick runs, in ms. */
export const TICK_SLICE = 4;
