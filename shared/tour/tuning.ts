/** Every number that the Tour is tuned by. `npm run bench:tour` measures what they come to. */
import { HOUR } from "../clock.ts";

export const TUNING = {
  game: { rules: "world", ends: 4, stones: 4, sweeping: true, tiebreak: "draw", guide: true },

  /** How much each rating counts toward the overall. */
  positions: {
    lead: { power: 0.5, sweep: 3, aim: 1, touch: 3.5, grit: 1, bond: 1 },
    second: { power: 3.5, sweep: 2.5, aim: 1.5, touch: 1, grit: 0.5, bond: 1 },
    third: { power: 2, sweep: 1, aim: 2.5, touch: 2.5, grit: 1, bond: 1 },
    skip: { power: 1.5, sweep: 0, aim: 3, touch: 2, grit: 3, bond: 0.5 },
    fifth: { power: 0.8, sweep: 0.8, aim: 0.8, touch: 0.8, grit: 0.8, bond: 6 },
  },

  /** Each pair is the value at a rating of 50, and at 90. It changes by the same factor with each point. */
  skill: {
    /** By Aim and by Touch, in multiples of `pro` delivery. */
    lineError: [1.55, 1.1],
    weightError: [2.1, 0.75],
    /** By teammates' Bond, a factor on both. */
    bond: [1.1, 0.87],
    /** By Power, the share that peel weight adds. */
    heavy: [1.4, 0.08],
    /** By Grit: the share that the last end adds, as does the last stone; breath; and endurance, in seconds. */
    nerves: [0.24, 0.06],
    stamina: [0.8, 1.5],
    endurance: [250, 900],
    /** By Touch: how far they misjudge a stone that they sweep. */
    misjudges: [0.05, 0.006],
    /** By Sweep. `errorLeft` is what the skip counts on. */
    strength: [0.29, 0.6],
    errorLeft: [0.7, 0.35],
    /** By the rink's strength: how far the computer misjudges which call is best for it. */
    whim: [0.08, 0.005],
  },
  fifthsBond: 2,
  /** The forecasts made for each call, and the y at which sweepers make up their mind. */
  forecasts: 1200,
  sweepsFrom: -30,

  /** Each goes with being best at one `rating`. It multiplies one `skill`, and as a skip favours some calls. */
  characters: {
    hunter: {
      rating: "power",
      skill: "heavy",
      times: 0.75,
      calls: ["takeout", "hitAndRoll", "double"],
    },
    relentless: { rating: "sweep", skill: "endurance", times: 2, calls: ["comeAround"] },
    deadeye: {
      rating: "aim",
      skill: "lineError",
      times: 0.95,
      calls: ["runBack", "inOff", "raise"],
    },
    sentinel: {
      rating: "touch",
      skill: "weightError",
      times: 0.95,
      calls: ["guard", "centreGuard", "cornerGuard"],
    },
    steady: { rating: "grit", skill: "nerves", times: 0.75, calls: ["draw", "peel", "clear"] },
    conductor: { rating: "bond", skill: "bond", times: 0.98, calls: ["freeze", "tap"] },
  },
  /** How much a skip favours a character's calls, on the scale of an end's worth. */
  favour: 0.012,

  /** `odds` are in a hundred. A newcomer's ratings lie about the tier's `newcomers` and this `lift`. */
  rarities: {
    common: { odds: 58, lift: 0 },
    uncommon: { odds: 27, lift: 2 },
    rare: { odds: 10, lift: 4 },
    mythic: { odds: 4, lift: 7 },
    legendary: { odds: 1, lift: 11 },
  },
  /** How far a rating can be above or below that middle value. */
  reach: 14,
  /** After a concession a newcomer is from the lower part of that range, so that giving up gains nothing. */
  concededLower: 6,
  /** The share of a game's stones that people must have called, for it to count as played. */
  playedShare: 0.5,
  /** The number of draws from which the best rarity is taken. */
  draws: { loser: 1, watched: 2, played: 3 },

  /** A new rink has these, each with just this overall, from lead to fifth. */
  founders: {
    rarities: ["common", "common", "common", "uncommon", "common"],
    overalls: [50, 50, 50, 51, 49],
  },

  /** `band` is the strength of the rinks that are met there. */
  tiers: {
    club: { band: [44, 53], newcomers: 52, ice: "club" },
    regional: { band: [54, 63], newcomers: 56, ice: "classic" },
    provincial: { band: [64, 73], newcomers: 61, ice: "club" },
    national: { band: [74, 83], newcomers: 68, ice: "arena" },
    world: { band: [84, 93], newcomers: 76, ice: "arena" },
  },
  /** The top tier is drawn from this many of the strongest rinks in its band. */
  elite: 24,
  /** In the other games of a draw: the odds of a rink that is ten points better. */
  oddsByTen: 0.7,

  /** A newcomer has up to `arrives` games behind them. Past their `prime`, each game takes `decline` from each rating. */
  career: { arrives: 22, prime: 25, decline: 1 },
  shutout: { grit: 1, bond: 1 },
  marksForHall: 10,
  /** A rink earns something new when it has played each of these numbers of games. */
  milestones: [1, 5, 20, 50],
  winsInWeek: 10,

  /** Times are in ms. */
  watches: { most: 5, every: 2 * HOUR },
  leftFor: 24 * HOUR,
  night: { chance: 0.03, minutesInDay: 480 },
} as const;
