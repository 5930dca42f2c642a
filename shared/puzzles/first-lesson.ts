/** The game in five throws. Each step asks for one thing that is new. */
import { red, yellow } from "../analysis/tasks/placing.ts";
import type { Aimed } from "../curling/calls.ts";
import type { Layout } from "../match/practice.ts";
import type { Placed } from "../match/scoring.ts";
import { BUTTON_BROOM, FEW_WEIGHTS, type Kind } from "../weights.ts";
import type { Arrow, Exercise, Lesson } from "./lesson.ts";

const lying = (...stones: Placed[]): Layout => ({ stones, team: 1, left: 1, rules: "classic" });
const call = (kind: Kind, curl: Aimed["curl"], x: number): Aimed => ({
  weight: FEW_WEIGHTS[kind],
  curl,
  broom: { x, y: 0 },
});
/** From where the broom first stands. */
const broomTo = (x: number): Arrow => ({ from: BUTTON_BROOM, to: { x, y: 0 } });

const STEPS = {
  draw: {
    layout: lying(yellow(0.95, 0.6)),
    goal: { checks: ["stops", "counts"] },
    answer: call("draw", "cw", BUTTON_BROOM.x),
  },
  sweep: {
    layout: { ...lying(), sweeping: true },
    cameOut: { speed: -0.07, line: 0 },
    goal: { checks: ["swept", "stops", "inHouse"] },
    answer: call("draw", "cw", BUTTON_BROOM.x),
  },
  takeout: {
    layout: lying(yellow(0.55, 0.1), red(-0.9, 1.1)),
    arrows: [broomTo(0.16)],
    goal: { checks: ["hits", "removes"] },
    answer: call("hit", "cw", 0.16),
  },
  comeAround: {
    layout: lying(red(0.5, -3.2)),
    arrows: [broomTo(-0.82)],
    goal: { checks: ["touchesNothing", "stops", "inHouse", "hides"] },
    answer: call("draw", "cw", -0.82),
  },
  hammer: {
    layout: {
      ...lying(
        red(0.1, 0.65),
        yellow(-1.05, 0.5),
        yellow(-0.62, -3),
        yellow(-0.95, -3.9),
        yellow(-0.3, -2.3),
      ),
      score: [3, 4],
      endsLeft: 1,
    },
    goal: { least: 2 },
    answer: call("draw", "ccw", -BUTTON_BROOM.x),
  },
} satisfies Record<string, Omit<Exercise, "made"> & { layout: Layout; arrows?: Arrow[] }>;

export type FirstStep = keyof typeof STEPS;

interface Words {
  readonly title: string;
  readonly steps: Readonly<Record<FirstStep, readonly [note: string, made: string]>>;
}

export const firstLesson = ({ title, steps }: Words): Lesson => ({
  title,
  fewWeights: true,
  steps: (Object.keys(STEPS) as FirstStep[]).map((name) => {
    const { layout, arrows, ...exercise } = { arrows: undefined, ...STEPS[name] };
    const [note, made] = steps[name];
    return { layout, note, arrows, exercise: { ...exercise, made } };
  }),
});
