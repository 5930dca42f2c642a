/** The places where matches are played. A new one is a row of `VENUES`. */
import type { Settings } from "../../../shared/match/settings-schema.ts";
import type { Tier } from "../../../shared/match/skill/rink-terms.ts";
import type { SheetView } from "../input.ts";

/** Lengths are in metres. */
export interface Venue {
  readonly name: string;
  /** Behind the far end. */
  readonly scenery: "stands" | "timber" | "shore";
  /** The roof or the sky, at its top and where it meets the scenery. */
  readonly sky: readonly [string, string];
  /** The sheet in play, near and far. */
  readonly ice: readonly [string, string];
  /** Beyond the sheets. */
  readonly ground: string;
  /** The number of neighbouring sheets on each side, and the shade in which they lie. */
  readonly neighbours: { readonly count: number; readonly shade: string };
  /** Between the sheets. */
  readonly divider: Colours & { readonly width: number; readonly height: number };
  readonly boards: Colours & { readonly ink: string; readonly height: number };
  /** Along both sides, if there are walls. */
  readonly walls?: { readonly colour: string; readonly posts: string; readonly height: number };
  /** `taken` is the share of the places that have someone in them. */
  readonly crowd: { readonly rows: number; readonly taken: number; readonly flashes?: true };
  /** Two rows, either side of the centre line. `light` is red, green and blue. */
  readonly lamps: {
    readonly light: string;
    readonly x: number;
    readonly height: number;
    readonly apart: number;
    readonly onPoles?: true;
  };
  readonly sound: {
    /** How long a knock rings, in seconds, and how much of it comes back, from 0 to 1. */
    readonly echo: readonly [seconds: number, share: number];
    /** The plant's hum or the wind. It swells `gusts` times a second. */
    readonly air: { readonly hertz: number; readonly volume: number; readonly gusts: number };
    readonly crowd: number;
  };
}

interface Colours {
  readonly top: string;
  readonly side: string;
}

export const VENUES = {
  arena: {
    name: "arena",
    scenery: "stands",
    sky: ["#070d1b", "#12213f"],
    ice: ["#cfe3f8", "#f8fcff"],
    ground: "#10234a",
    neighbours: { count: 2, shade: "#1b3f8059" },
    divider: { top: "#2458b3", side: "#143572", width: 0.34, height: 0.1 },
    boards: { top: "#2763cb", side: "#153a86", ink: "#ffffff", height: 1.1 },
    crowd: { rows: 12, taken: 0.93, flashes: true },
    lamps: { light: "235, 245, 255", x: 1.75, height: 7.5, apart: 9 },
    sound: { echo: [2.2, 0.5], air: { hertz: 240, volume: 0.02, gusts: 0.11 }, crowd: 1 },
  },
  shed: {
    name: "shed",
    scenery: "timber",
    sky: ["#24160e", "#4b2f1b"],
    ice: ["#d6e4f0", "#fff9ee"],
    ground: "#3c3129",
    neighbours: { count: 1, shade: "#6b4a2033" },
    divider: { top: "#b9834c", side: "#7a4f27", width: 0.16, height: 0.09 },
    boards: { top: "#28694f", side: "#184534", ink: "#f6e7c4", height: 1 },
    walls: { colour: "#7c5230", posts: "#4a2d17", height: 4.4 },
    crowd: { rows: 1, taken: 0.5 },
    lamps: { light: "255, 226, 166", x: 1.6, height: 3.7, apart: 6 },
    sound: { echo: [0.8, 0.35], air: { hertz: 100, volume: 0.06, gusts: 0.02 }, crowd: 0.25 },
  },
  loch: {
    name: "loch",
    scenery: "shore",
    sky: ["#35509b", "#ffc48c"],
    ice: ["#cfe2f4", "#fdeee4"],
    ground: "#7da2cf",
    neighbours: { count: 0, shade: "#00000000" },
    divider: { top: "#fbf7fb", side: "#b3bfe3", width: 0.6, height: 0.16 },
    boards: { top: "#fdf3f1", side: "#c3c9e8", ink: "#00000000", height: 0.45 },
    crowd: { rows: 1, taken: 0.4 },
    lamps: { light: "255, 190, 105", x: 2.85, height: 1.9, apart: 7, onPoles: true },
    sound: { echo: [1.4, 0.12], air: { hertz: 520, volume: 0.05, gusts: 0.17 }, crowd: 0.18 },
  },
} as const satisfies Record<string, Venue>;

/** The Tour's five. The last three are the arena under other lights, with more and more people in it. */
const BY_TIER: Readonly<Record<Tier, Venue>> = {
  club: VENUES.shed,
  regional: VENUES.loch,
  provincial: {
    ...VENUES.arena,
    name: "provincial",
    sky: ["#06140f", "#123328"],
    ground: "#123a2c",
    neighbours: { count: 2, shade: "#1b604059" },
    divider: { ...VENUES.arena.divider, top: "#24895f", side: "#145238" },
    boards: { ...VENUES.arena.boards, top: "#238a5e", side: "#14573a" },
    crowd: { rows: 5, taken: 0.6 },
    sound: { ...VENUES.arena.sound, echo: [1.5, 0.4], crowd: 0.5 },
  },
  national: VENUES.arena,
  world: {
    ...VENUES.arena,
    name: "world",
    sky: ["#0b0618", "#2a1447"],
    ice: ["#ddd9f8", "#fffcf4"],
    ground: "#1d0f38",
    neighbours: { count: 0, shade: "#00000000" },
    divider: { ...VENUES.arena.divider, top: "#e0b341", side: "#8f6a16" },
    boards: { top: "#5b2aa0", side: "#2f1359", ink: "#ffdc7a", height: 1.1 },
    crowd: { rows: 12, taken: 1, flashes: true },
    lamps: { ...VENUES.arena.lamps, light: "255, 236, 196" },
  },
};

const BY_LEVEL = { beginner: VENUES.loch, club: VENUES.shed, champion: VENUES.arena } as const;
const BY_ICE: Partial<Record<NonNullable<Settings["ice"]>, Venue>> = {
  club: VENUES.shed,
  arena: VENUES.arena,
};

/**
 * The venue follows from the match, so everyone is in the same place. Each of the computer's levels has
 * a home.
 */
export function venueOf({
  state,
  practice,
  occasion,
}: Pick<SheetView, "state" | "practice" | "occasion">): Venue {
  const { computer, ice = "classic" } = state.settings;
  if (occasion === "home") return VENUES.arena;
  if (state.tour) return BY_TIER[state.tour.tier];
  return (
    BY_ICE[ice] ?? (computer ? BY_LEVEL[computer.level] : practice ? VENUES.shed : VENUES.arena)
  );
}
