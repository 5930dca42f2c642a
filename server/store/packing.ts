/**
 * How an action is kept: as deflated JSON. An outcome first has its paths turned into the changes from
 * point to point, and each stone that has not moved into its place among those of the outcome before.
 * Unpacking gives back exactly what was packed. Rows from before version 7 of the tables are plain JSON.
 */
import { isDeepStrictEqual } from "node:util";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { Path, PathPoint, Stone } from "../../shared/curling/stones.ts";
import type { Action } from "../../shared/match/actions.ts";

/** Words that deflate need not spell out. Stored actions depend on it, so it never changes. */
const dictionary = Buffer.from(
  '{"type":"sweep","shot":1,"step":1,"until":1,"sweepers":[{"id":1,"team":1,"name":"Player 1","effort":1}]}' +
    '{"type":"throw","shot":1,"team":2,"by":"Player 2","call":{"broom":{"x":-1.3,"y":0},"speed":2.4027,"curl":"ccw"},"miss":{"speed":0.0,"line":-0.00}}' +
    ',"reason":"side"},"reason":"back"}],"contacts":[{"step":1,"stones":[{"team":1,"n":1},{"team":2,"n":1}],"speed":0.' +
    '{"type":"rest","outcome":{"stones":[0,1,2,3,4,5,6,7,8,9,10,11,12,{"team":1,"n":1,"x":-0.,"y":0.,"angle":-5}' +
    '],"out":[],"contacts":[],"paths":[{"team":1,"n":1,"changes":[[0,5700,0,0,-300,0,300,-300,300,0],[-38405,39]]}],"hogToHog":13.',
);

/** Most actions are small, and the usual 16 kB for each would keep the garbage collector busy. */
const INFLATE = { dictionary, chunkSize: 1024 };
/** With its usual sizes, deflate would clear 256 kB of tables for each action. */
const DEFLATE = { ...INFLATE, windowBits: 12, memLevel: 4 };

/** A path is recorded in hundredths of a step, millimetres, and hundredths of a radian. */
const SCALES = [100, 1000, 1000, 100] as const;

/** One row for each of step, x, y and angle. */
type Changes = readonly (readonly number[])[];

const differences = (row: readonly number[]): number[] =>
  row.map((value, at) => value - (row[at - 1] ?? 0));

function totals(row: readonly number[]): number[] {
  let total = 0;
  return row.map((value) => (total += value));
}

/** A stone slows smoothly, so the differences of its differences are a digit or two. */
const changesOf = (points: Path["points"]): Changes =>
  SCALES.map((scale, row) =>
    differences(differences(points.map((point) => Math.round(point[row]! * scale)))),
  );

function pointsOf(changes: Changes): PathPoint[] {
  const [steps, x, y, angle] = changes.map((row, at) =>
    totals(totals(row)).map((value) => value / SCALES[at]!),
  );
  return steps!.map((step, at) => [step, x![at]!, y![at]!, angle![at]!]);
}

function packPath({ points, ...stone }: Path): object {
  const onScale = points.every((point) =>
    SCALES.every((scale, at) => Math.round(point[at]! * scale) / scale === point[at]),
  );
  return onScale ? { ...stone, changes: changesOf(points) } : { ...stone, points };
}

interface Packed {
  readonly outcome?: {
    readonly stones: readonly (Stone | number)[];
    readonly paths: readonly { readonly changes?: Changes }[];
  };
}

/** The stones of the latest outcome after `action`, given that they were `lying` before it. */
export const lyingAfter = (lying: readonly Stone[], action: Action): readonly Stone[] =>
  action.type === "rest" ? action.outcome.stones : lying;

export function pack(action: Action, lying: readonly Stone[]): Buffer {
  const outcome = action.type === "rest" && {
    ...action.outcome,
    stones: action.outcome.stones.map((stone) => {
      const place = lying.findIndex((each) => isDeepStrictEqual(each, stone));
      return place < 0 ? stone : place;
    }),
    paths: action.outcome.paths.map(packPath),
  };
  return deflateRawSync(JSON.stringify(outcome ? { ...action, outcome } : action), DEFLATE);
}

/** Throws if `bytes` are damaged. The result has yet to be checked against the schema. */
export function unpack(bytes: Uint8Array | ArrayBuffer, lying: readonly Stone[]): object {
  const action = JSON.parse(inflateRawSync(bytes, INFLATE).toString()) as Packed;
  const outcome = action.outcome && {
    ...action.outcome,
    stones: action.outcome.stones.map((stone) =>
      typeof stone === "number" ? lying[stone] : stone,
    ),
    paths: action.outcome.paths.map(({ changes, ...path }) =>
      changes ? { ...path, points: pointsOf(changes) } : path,
    ),
  };
  return outcome ? { ...action, outcome } : action;
}
