/** The limits on requests and sockets. The rates are far above what a club full of phones needs. */
const MINUTE = 60_000;

export const MAX_BODY_BYTES = 8192;
export const MAX_FRAME_BYTES = 4096;
/** A socket that has this much waiting for it is not being read, and is closed. */
export const MAX_BACKLOG = { bytes: 1_000_000, messages: 1000 } as const;

export const PER_SOCKET = {
  /** Messages beyond a burst, which refills at `perSecond`, are refused. */
  burst: 100,
  perSecond: 30,
  /** Frames of any kind in one second, beyond which the socket is closed. */
  flood: 2000,
} as const;

export const SOCKETS_PER_ADDRESS = 1000;

export const PER_ADDRESS = {
  joins: { limit: 1200, windowMs: MINUTE, what: "joins" },
  newRooms: { limit: 300, windowMs: 10 * MINUTE, what: "new rooms" },
  storeReads: { limit: 600, windowMs: MINUTE, what: "requests for saved matches" },
  ladderReads: { limit: 600, windowMs: MINUTE, what: "requests for the ladder" },
  pairings: { limit: 300, windowMs: MINUTE, what: "requests for an opponent" },
  practiceThrows: { limit: 300, windowMs: MINUTE, what: "practice throws" },
  hints: { limit: 60, windowMs: MINUTE, what: "hints" },
  passwords: { limit: 300, windowMs: 10 * MINUTE, what: "sign-ins" },
  /** Counted for each name, and not for each address. */
  guesses: { limit: 10, windowMs: 10 * MINUTE, what: undefined },
  monitorFailures: { limit: 30, windowMs: 10 * MINUTE, what: "wrong passwords" },
} as const;
