/** Stones and positions, as they are spelled in an address. */
import { TEAMS } from "../curling/stones.ts";
import type { Placed } from "./scoring.ts";
import type { Position } from "./settings-schema.ts";

// A tenth of a millimetre keeps frozen stones from overlapping.
export const mm = (metres: number): number => Math.round(metres * 10_000) / 10;

/** As in `r0,-300_y450,1200`: red or yellow, and x and y in millimetres. */
export const spellStones = (stones: readonly Placed[]): string =>
  stones.map(({ team, x, y }) => `${team === 1 ? "r" : "y"}${mm(x)},${mm(y)}`).join("_");

/** Reads spelled stones. Returns undefined if any of them is misspelled. */
export function stonesIn(spelled: string): Placed[] | undefined {
  const stones: Placed[] = [];
  for (const each of spelled.split("_").filter(Boolean)) {
    const [, colour, x, y] = /^([ry])(-?\d+(?:\.\d+)?),(-?\d+(?:\.\d+)?)$/.exec(each) ?? [];
    if (!colour) return undefined;
    stones.push({ team: colour === "r" ? 1 : 2, x: Number(x) / 1000, y: Number(y) / 1000 });
  }
  return stones;
}

/** As in `h1t11s3004_r0,-300`: hammer, stones thrown, two digits for each end's score, and the stones. */
export function spellPosition({ hammer, thrown, scoreboard = [], stones }: Position): string {
  const ends = scoreboard.map(({ team1, team2 }) => `${team1}${team2}`).join("");
  return [`h${hammer}t${thrown}s${ends}`, spellStones(stones)].filter(Boolean).join("_");
}

export function positionIn(spelled: string): Position | undefined {
  const [, side, thrown, ends, rest] = /^h(\d)t(\d\d?)s((?:\d\d){0,9})(_.*|)$/.exec(spelled) ?? [];
  const [hammer, stones] = [TEAMS.find((team) => String(team) === side), stonesIn(rest ?? "")];
  if (!hammer || !stones) return undefined;
  const scoreboard = (ends!.match(/../g) ?? []).map(([red, yellow]) => ({
    team1: Number(red),
    team2: Number(yellow),
  }));
  return { hammer, thrown: Number(thrown), scoreboard, stones };
}
