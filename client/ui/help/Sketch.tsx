/** A small picture for each curling word. */
import type { VNode } from "preact";
import type { Term } from "../../../shared/curling/terms.ts";

type At = readonly [x: number, y: number];

/** The tee is at 0, 0, the house has a radius of 18, and stones come from y = 46. Paths are SVG's. */
interface Drawing {
  readonly red?: readonly At[];
  readonly yellow?: readonly At[];
  /** How the red stone goes, and how those that it hits go. */
  readonly path?: string;
  readonly after?: string;
  /** What the word names, in green. */
  readonly mark?: string;
}

const ring = ([x, y]: At, r = 5.5): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const DRAWN = "M-4 46Q-16 18 0 0";
const BROOM = "M-19 0h8M-15 0v-12";
const HAMMER = "M12 26h9v4h-9zM16.5 30v9";
const COUNT: Drawing = {
  red: [
    [1, -2],
    [-5, 6],
  ],
  yellow: [
    [12, 6],
    [-11, -11],
  ],
  mark: ring([1, -2]) + ring([-5, 6]),
};

const DRAWINGS: Record<Term, Drawing> = {
  house: { red: [[5, 4]], yellow: [[-9, -6]], mark: ring([0, 0], 19.5) },
  button: { mark: ring([0, 0], 3) },
  rings: { mark: ring([0, 0], 6) + ring([0, 0], 12) + ring([0, 0], 18) },
  end: COUNT,
  hammer: { red: [[0, 0]], yellow: [[8, -7]], path: DRAWN, mark: HAMMER },
  lie: COUNT,
  steal: {
    yellow: [
      [0, 0],
      [0, 26],
    ],
    red: [[-10, 4]],
    path: "M-6 46Q-20 22-10 4",
    mark: ring([0, 0]),
  },
  force: {
    red: [[0, 0]],
    yellow: [
      [8, -4],
      [-7, -7],
      [7, 8],
    ],
    path: DRAWN,
    mark: ring([0, 0]),
  },
  blank: { path: "M0 46 3 6 22-6", after: "M1 0-10-22" },
  broom: { red: [[0, 0]], path: DRAWN, mark: BROOM },
  weight: {
    red: [
      [-9, 25],
      [0, 2],
      [9, -14],
    ],
    path: "M-9 46V25M0 46V2M9 46V-14",
  },
  turn: {
    red: [
      [-4, 0],
      [4, 0],
    ],
    path: "M-3 46Q-22 20-4 0M3 46Q22 20 4 0",
  },
  line: { path: "M0 46-21 0M0 46-9 0", mark: BROOM },
  sweep: { red: [[0, 30]], path: "M0 46V30", after: "M0 12V0", mark: "M-6 24l12-3-12-3 12-3" },
  draw: { red: [[0, 0]], path: DRAWN },
  guard: {
    red: [
      [0, 0],
      [0, 27],
    ],
    path: "M-6 46Q-10 34 0 27",
    mark: ring([0, 27]),
  },
  takeout: { red: [[2, 7]], yellow: [[3, -20]], path: "M0 46 2 7", after: "M2 2 3-20" },
  hitWeights: {
    red: [
      [-9, -8],
      [0, -14],
      [9, -20],
    ],
    path: "M-9 46V-8M0 46V-14M9 46V-20",
  },
  comeAround: { yellow: [[0, 27]], red: [[0, 0]], path: "M-5 46Q-19 18 0 0" },
  freeze: { yellow: [[0, -4]], red: [[0, 3]], path: "M-4 46Q-15 20 0 3" },
  raise: {
    red: [
      [0, 28],
      [0, 0],
    ],
    path: "M-2 46 0 28",
    after: "M0 22V0",
  },
  roll: {
    red: [
      [0, 27],
      [0, 2],
    ],
    yellow: [[17, -20]],
    path: "M10 46 11 6 0 2",
    after: "M13 0 17-20",
  },
  peel: { red: [[-20, 20]], yellow: [[20, 8]], path: "M-1 46-2 31-20 20", after: "M2 26 20 8" },
  double: {
    yellow: [
      [-17, -18],
      [19, -16],
    ],
    red: [[5, 0]],
    path: "M-4 46-4 10 5 0",
    after: "M-7 4-17-18M9-4 19-16",
  },
  runBack: {
    red: [
      [0, 32],
      [0, 5],
    ],
    yellow: [[0, -20]],
    path: "M0 46V32",
    after: "M0 26V-20",
  },
  inOff: {
    red: [
      [19, 12],
      [2, 1],
    ],
    yellow: [[-19, -10]],
    path: "M12 46 14 16 2 1",
    after: "M-2-2-19-10",
  },
  jam: {
    red: [
      [0, 14],
      [1, -20],
    ],
    yellow: [[0, -5]],
    path: "M0 46V14",
    after: "M0 8V-20",
  },
  tick: { red: [[-10, 20]], yellow: [[14, 24]], path: "M-3 46-4 31-10 20", after: "M1 28 14 24" },
  hogLine: { red: [[4, 28]], mark: "M-23 39h46" },
  teeLine: { mark: "M-23 0h46" },
  backLine: { mark: "M-22 46V-18h44v64" },
  guardZone: { yellow: [[0, 28]], mark: "M-22 39V0h4a18 18 0 0 0 36 0h4v39z" },
  powerPlay: { red: [[12, 3]], yellow: [[11, 28]] },
  skip: {
    red: [
      [-15, 32],
      [-5, 32],
      [5, 32],
      [15, 32],
    ],
    mark: BROOM,
  },
  bonspiel: {
    red: [[-8, 28]],
    yellow: [[8, 28]],
    mark: "M-6-9h12v7a6 6 0 0 1-12 0zM0 4v6M-5 10H5",
  },
};

const stones = (places: readonly At[], colour: string): VNode[] =>
  places.map(([x, y]) => <circle class={`stone ${colour}`} cx={x} cy={y} r="3" />);

export function Sketch({ term }: { term: Term }): VNode {
  const { red = [], yellow = [], path, after, mark } = DRAWINGS[term];
  return (
    <svg class="sketch" viewBox="-24 -25 48 71" aria-hidden="true">
      <circle class="outer" r="15" />
      <circle class="inner" r="4" />
      <path class="lines" d="M-24 39h48M-24 0h48M-24-18h48" />
      <path class="mark" d={mark} />
      <path class="way" d={path} />
      <path class="after" d={after} />
      {stones(red, "red")}
      {stones(yellow, "yellow")}
    </svg>
  );
}
