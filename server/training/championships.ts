/**
 * Mixed doubles ends of 2016 to 2023, shot by shot, read from the official results books by ritchi12
 * and published as CC0 in ritchi12/CurlR. The file is not part of this project.
 */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { matchAt } from "../../shared/analysis/diagrams.ts";
import { asPeoplePlay } from "../../shared/analysis/evaluation.ts";
import type { Situation } from "../../shared/analysis/situation.ts";

/** One end, from the side of the team with hammer. */
interface Row {
  readonly event: string;
  readonly end: number;
  readonly lead: number;
  readonly result: number;
  readonly positions: readonly (readonly [own: number, x: number, y: number])[][];
}

export interface RealEnd {
  readonly event: string;
  /** The situation before each throw. */
  readonly situations: readonly Situation[];
  /** The hammer team's points. A steal is negative. */
  readonly result: number;
}

const ENDS = 8;

export function readChampionships(folder: string): RealEnd[] {
  const lines = readFileSync(join(folder, "doubles-shots.jsonl"), "utf8").trim().split("\n");
  return lines.map((line) => {
    const { event, end, lead, result, positions } = JSON.parse(line) as Row;
    const situations = positions.slice(0, -1).map((drawn, thrown) => {
      const stones = drawn.map(([own, x, y]) => ({
        team: own ? (1 as const) : (2 as const),
        x,
        y,
      }));
      const endsLeft = Math.max(1, ENDS + 1 - end);
      return asPeoplePlay(matchAt({ rules: "doubles", stones, hammer: 1, thrown, lead, endsLeft }));
    });
    return { event, situations, result };
  });
}
