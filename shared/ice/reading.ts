/** What the stones thrown so far have shown of unknown ice. It looks at nothing that a player cannot see. */
import type { Call } from "../curling/calls.ts";
import { GRAVITY, HACK } from "../curling/sheet.ts";
import { MAX_STEPS, STEP } from "../curling/step.ts";
import type { Outcome, StoneId } from "../curling/stones.ts";
import { type Curl, handOf } from "../curling/turns.ts";
import { lerp, round } from "../math.ts";
import { CLASSIC_CONDITIONS, CLASSIC_ICE, type Conditions, withinRange } from "./conditions.ts";
import { curlLeft, frictionLeft } from "./motion.ts";
import { Brushes, type Sweep } from "./sweeping.ts";

export interface Reading {
  readonly conditions: Conditions;
  /** How many stones of each turn have shown something of the ice. */
  readonly stones: Readonly<Record<Curl, number>>;
}

export const NO_READING: Reading = { conditions: CLASSIC_CONDITIONS, stones: { cw: 0, ccw: 0 } };

/**
 * The first guess, classic ice, weighs as much as this many stones. So a sheet takes about an end to learn,
 * as it does for a skip.
 */
const PREJUDICE = 2;
/** In m/s. A stone shows little until it has slowed to `from`, and its path is too coarse below `to`. */
const TELLING = { from: 1.9, to: 0.4 } as const;

interface Thrown extends StoneId {
  /** The call as delivered, with its miss. */
  readonly call: Call;
  readonly sweeps?: readonly Sweep[];
}

/** How much the stone slowed and turned before it met anything, against what classic ice would have done. */
function observe(
  { team, n, call, sweeps }: Thrown,
  { paths, contacts }: Outcome,
): [friction: number, curl: number] | undefined {
  const points = paths[0]?.points.filter(([step]) => step < (contacts[0]?.step ?? Infinity)) ?? [];
  const brushes = new Brushes({ team, n }, sweeps);
  const hand = handOf(call.curl);
  const aimed = Math.atan2(call.broom.x - HACK.x, call.broom.y - HACK.y);
  let last = { step: 0, speed: call.speed, heading: aimed };
  let [slowing, turning] = [0, 0];

  for (let index = 1; index < points.length; index++) {
    const [[from, x0, y0], [to, x, y]] = [points[index - 1]!, points[index]!];
    const speed = Math.hypot(x - x0, y - y0) / ((to - from) * STEP);
    if (!(speed > TELLING.to) || to > MAX_STEPS) break;
    // A chord has the speed and the heading of the path's middle.
    const step = Math.round((from + to) / 2);
    const stone = { team, n, x: x0, y: y0 };
    let [rubbed, turned] = sweeps ? [0, 0] : [step - last.step, step - last.step];
    if (sweeps)
      for (let each = last.step; each < step; each++) {
        brushes.advance(each, [stone]);
        rubbed += frictionLeft(brushes.on(stone));
        turned += curlLeft(brushes.on(stone));
      }
    const mean = (speed + last.speed) / 2;
    slowing += CLASSIC_ICE.friction(mean) * GRAVITY * rubbed * STEP;
    turning += CLASSIC_ICE.curl(mean, hand) * turned * STEP;
    last = { step, speed, heading: Math.atan2(x - x0, y - y0) };
  }
  if (last.speed > TELLING.from || slowing < 0.3) return undefined;
  return [
    withinRange("friction", (call.speed - last.speed) / slowing),
    withinRange(call.curl, (hand * (aimed - last.heading)) / turning),
  ];
}

/**
 * Moves the estimate `was` towards the observation `is`, which has weight `worth` and follows `before`
 * others.
 */
const learn = (was: number, is: number, before: number, worth = 1): number =>
  round(lerp(was, is, worth / (before + worth + PREJUDICE)), 4);

export function readStone(
  { conditions, stones }: Reading,
  thrown: Thrown,
  outcome: Outcome,
): Reading {
  const seen = observe(thrown, outcome);
  if (!seen) return { conditions, stones };
  const { curl } = thrown.call;
  const all = stones.cw + stones.ccw;
  // A turn that has not been seen yet is estimated from the other turn.
  const turn = (each: Curl): number =>
    each === curl || stones[each] === 0
      ? learn(conditions[each], seen[1], stones[curl], each === curl ? 1 : 0.6)
      : conditions[each];
  return {
    conditions: {
      friction: learn(conditions.friction, seen[0], all),
      cw: turn("cw"),
      ccw: turn("ccw"),
    },
    stones: { ...stones, [curl]: stones[curl] + 1 },
  };
}
