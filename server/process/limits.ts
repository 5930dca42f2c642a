/** The limits on requests and sockets. The rates are far above what a club full of phones needs. */
import { DAY, MINUTE } from "../../shared/clock.ts";

/** How long a query may take, in ms. A slower database counts as down, so that a player gets an answer. */
export const DATABASE_PATIENCE = 2000;

export const MAX_BODY_BYTES = 8192;
/** Room for a pasted table of teams, which may have other columns too. */
export const MAX_LIST_BYTES = 65_536;
/** Room for a device's storage with its lists full. */
export const MAX_PARCEL_BYTES = 200_000;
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

/** Sweeps from one socket. Beyond these they are dropped, and they count against nothing else. */
export const SWEEPS_SENT = { burst: 40, perSecond: 20 } as const;

export const SOCKETS_PER_ADDRESS = 1000;

/** The rooms' thread, as one address may use it. */
export const THREAD = {
  /**
   * `share` is a fraction of the thread's time, and `burst` is the most ms at a stretch. Work beyond either
   * waits.
   */
  share: 0.5,
  burst: 15,
  /** Requests and moves that may be waiting. */
  waiting: 5000,
  /** With this many waiting, requests that only follow an event are refused. */
  waitingToFollow: 2000,
  /** Stones that may be moving at once. */
  slides: 320,
} as const;

const DAY_SECONDS = 86_400;

/** What an address may do at once, and then each second. Those that are `paced` rise with the time scale. */
export const ALLOWANCES = {
  /** Frames of any kind. Beyond this, the socket that sent one is closed. */
  frames: { burst: 12_000, perSecond: 6000 },
  /** Calls and phrases. */
  talk: { burst: 6000, perSecond: 3000 },
  /** Messages that are stored: seats, names, settings and the like. */
  changes: { burst: 1000, perSecond: 50, paced: true },
  throws: { burst: 400, perSecond: 40, paced: true },
  throwsInDay: { burst: 200_000, perSecond: 200_000 / DAY_SECONDS, paced: true },
  /** Changes of effort that are stored. */
  sweepsInDay: { burst: 1_000_000, perSecond: 1_000_000 / DAY_SECONDS, paced: true },
  rematches: { burst: 600, perSecond: 1, paced: true },
  /** Notifications that the address's play sets off. One process sends each service 50 a second. */
  pushes: { burst: 600, perSecond: 15 },
  /** Games that are called by an organiser's changes. */
  games: { burst: 600, perSecond: 0.5 },
  /** Bytes of answers over HTTP. */
  bytes: { burst: 600e6, perSecond: 5e6 },
  /** Bytes of answers to those who follow events. */
  following: { burst: 600e6, perSecond: 5e6 },
  /** Bytes of devices' storage that are left for other browsers. */
  parcels: { burst: 20e6, perSecond: 10_000 },
  /** Bytes by which lessons grow, or a hundredth of the bytes that are rewritten. */
  lessons: { burst: 5e6, perSecond: 50 },
  /** Games that the address's rinks begin. */
  tourGames: { burst: 750, perSecond: 0.05, paced: true },
} as const;

/** Work of one address that may be waiting for another thread, and changes to one event. */
export const QUEUED = {
  shots: 320,
  hints: 30,
  analyses: 200,
  tourGames: 100,
  passwords: 100,
  eventChanges: 500,
} as const;
/** Once a queue holds this many in all, only an address with nothing queued gets a place. */
export const CROWDED_QUEUE = 2000;

export const RINKS = { inAccount: 20, unplayedFor: 30 * DAY } as const;

/** Rooms that one process keeps going with nobody in them, for the events that one address has made. */
export const HOSTED_ROOMS = 64;

/** For one notification: the most players of a room who are looked up, the newest first, and the most devices that are told. */
export const MOST_TOLD = { people: 1000, devices: 64 } as const;

/** Wrong passwords for one name. Times are in ms. */
export const GUESSES = {
  /** Wrong guesses before an address is slowed: its own, and those of all addresses together. */
  free: { each: 10, all: 100 },
  /** A slowed address waits this long between tries. The wait doubles with each try. */
  wait: { first: 1000, most: 15_000 },
  forgotten: 10 * MINUTE,
} as const;

export const PER_ADDRESS = {
  joins: { limit: 1200, windowMs: MINUTE, what: "joins" },
  newRooms: { limit: 300, windowMs: 10 * MINUTE, what: "new rooms" },
  storeReads: { limit: 600, windowMs: MINUTE, what: "requests for saved matches" },
  ladderReads: { limit: 600, windowMs: MINUTE, what: "requests for the ladder" },
  pairings: { limit: 300, windowMs: MINUTE, what: "requests for an opponent" },
  newEvents: { limit: 100, windowMs: 10 * MINUTE, what: "new events" },
  eventChanges: { limit: 1800, windowMs: MINUTE, what: "changes to events" },
  subscriptions: { limit: 900, windowMs: 10 * MINUTE, what: "changes to notifications" },
  practiceThrows: { limit: 300, windowMs: MINUTE, what: "practice throws" },
  hints: { limit: 60, windowMs: MINUTE, what: "hints" },
  lessonChanges: { limit: 600, windowMs: MINUTE, what: "changes to lessons" },
  lessonReads: { limit: 3000, windowMs: MINUTE, what: "requests for lessons" },
  newRinks: { limit: 200, windowMs: 10 * MINUTE, what: "new rinks" },
  rinkChanges: { limit: 1200, windowMs: MINUTE, what: "changes to rinks" },
  rinkReads: { limit: 6000, windowMs: MINUTE, what: "requests for rinks" },
  passwords: { limit: 900, windowMs: 10 * MINUTE, what: "sign-ins" },
  receipts: { limit: 3000, windowMs: 10 * MINUTE, what: "receipts" },
  parcels: { limit: 600, windowMs: 10 * MINUTE, what: "moves to another browser" },
  wrongCodes: { limit: 100, windowMs: 10 * MINUTE, what: "wrong codes" },
  memberCodes: { limit: 300, windowMs: 10 * MINUTE, what: "wrong codes" },
  reports: { limit: 30, windowMs: 10 * MINUTE, what: "reports" },
  monitorFailures: { limit: 30, windowMs: 10 * MINUTE, what: "wrong passwords" },
} as const;
