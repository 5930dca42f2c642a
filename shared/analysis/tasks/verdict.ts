/** What to tell someone who has thrown: what went wrong, and which way lies the nearest call that works. */
import type { Aimed, Miss } from "../../curling/calls.ts";
import { BROOM_AREA, HACK, RINGS } from "../../curling/sheet.ts";
import { CURLS } from "../../curling/turns.ts";
import type { Layout } from "../../match/practice.ts";
import { DRAW_WEIGHTS, type Weight, WEIGHTS } from "../../weights.ts";
import type { Effect } from "../effect.ts";
import { type Fault, faultIn, type Goal } from "./goals.ts";
import { SPACING, thrower } from "./thrower.ts";

/** One stone to throw, in a drill, a puzzle or a second try at a match's shot. */
export interface Task {
  readonly layout: Layout;
  /** A call that is known to do it. */
  readonly answer: Aimed;
  /** The weights that the player may use, if not all 15. */
  readonly weights?: readonly Weight[];
  /** Every stone leaves the hand with this miss. */
  readonly cameOut?: Miss;
  faultIn(effect: Effect): Fault | undefined;
  /** In a task to raise the chance of winning: the chance `toBeat`, and the chance `after` a throw. */
  readonly chance?: { readonly toBeat: number; after(effect: Effect): number };
}

export const taskOf = (layout: Layout, goal: Goal, answer: Aimed): Task => ({
  layout,
  answer,
  faultIn: (effect) => faultIn(goal, effect),
});

/** The change from the call that was made to the nearest one that works. */
export interface Change {
  readonly otherTurn: boolean;
  /** `weight` is how many weights heavier, and `broom` how many metres to the right on the tee line. */
  readonly weight: number;
  readonly broom: number;
  /** The stone also looked light or heavy, as the `weight` has it. */
  readonly plain: boolean;
}

/** The verdict on a throw. With no `fault`, the shot was made. */
export interface Verdict {
  readonly fault?: Fault;
  readonly change?: Change;
  /** The call was right, and this is how the stone left the hand. */
  readonly release?: Miss;
  readonly chance?: number;
}

export interface Attempt {
  readonly aim: Aimed;
  readonly miss?: Miss;
  readonly effect: Effect;
}

/** What a change of weight or turn counts for, in metres of broom. */
const COST = { weight: 0.3, turn: 0.5 } as const;
/** In metres. A swept stone that is off by less is left as it is. */
const NEAR_ENOUGH = 0.3;

/** Where the line to the broom crosses the tee line. */
const lineOf = ({ broom }: Aimed): number => (broom.x * -HACK.y) / (broom.y - HACK.y);
const heavier = (from: Aimed, to: Aimed): number =>
  WEIGHTS.indexOf(to.weight) - WEIGHTS.indexOf(from.weight);

export const gapBetween = (a: Aimed, b: Aimed): number =>
  Math.abs(lineOf(a) - lineOf(b)) +
  COST.weight * Math.abs(heavier(a, b)) +
  COST.turn * Number(a.curl !== b.curl);

/** A call counts only if it also works one nudge to each side, so that a fluke is never advised. */
export function nearestCall(task: Task, from: Aimed): Aimed {
  const play = thrower(task.layout);
  const works = (aim: Aimed, by: number): boolean =>
    !task.faultIn(play({ ...aim, broom: { x: aim.broom.x + by, y: 0 } }));
  const line = lineOf(from);
  const lanes = (task.weights ?? WEIGHTS)
    .flatMap((weight) => CURLS.map((curl) => ({ weight, curl, broom: { x: line, y: 0 } })))
    .toSorted((a, b) => gapBetween(from, a) - gapBetween(from, b));

  let best = task.answer;
  let least = gapBetween(from, best);
  for (const lane of lanes)
    for (let aside = 0; aside < 2 * BROOM_AREA.right; aside += SPACING) {
      const gap = gapBetween(from, lane) + aside;
      if (gap >= least) break;
      const found = [line - aside, line + aside]
        .filter((x) => Math.abs(x) <= BROOM_AREA.right)
        .map((x) => ({ ...lane, broom: { x, y: 0 } }))
        .find((aim) => [0, -SPACING, SPACING].every((by) => works(aim, by)));
      if (found) [best, least] = [found, gap];
    }
  return best;
}

/** No forecast has sweeping in it. On open ice, with about the answer's weight, it is enough to see where the stone stopped. */
function onSweptIce({ answer }: Task, { aim, effect }: Attempt): Change | undefined {
  const weight = heavier(aim, answer);
  if (Math.abs(weight) > 1) return { otherTurn: false, weight, broom: 0, plain: false };
  if (!effect.swept) return undefined;
  const { x, y } = effect.shooter ?? effect.lost!;
  const [aside, long] = [x, y].map((off) => (Math.abs(off) > NEAR_ENOUGH ? off : 0));
  const length = effect.lost?.reason === "side" ? 0 : 0 - Math.sign(long!);
  return { otherTurn: false, weight: length, broom: 0 - aside!, plain: true };
}

function looksSo(weight: number, task: Task, { aim, effect }: Attempt): boolean {
  const { shooter, lost } = effect;
  if (weight * heavier(aim, task.answer) <= 0) return false;
  const short = (shooter?.y ?? 0) < -RINGS.twelve;
  const wantsDraw = DRAW_WEIGHTS.some((each) => each === task.answer.weight);
  return weight > 0 ? lost?.reason !== "back" && (short || wantsDraw) : !short;
}

export function verdictOn(task: Task, attempt: Attempt): Verdict {
  const { aim, miss, effect } = attempt;
  const seen = { fault: task.faultIn(effect), chance: task.chance?.after(effect) };
  if (!seen.fault) return seen;
  if (task.layout.sweeping && effect.before.length === 0 && !task.chance)
    return { ...seen, change: onSweptIce(task, attempt) };
  if (miss && !task.faultIn(thrower(task.layout)(aim))) return { ...seen, release: miss };

  const to = nearestCall(task, aim);
  // A second try may be given a call that is better only on average.
  if (task.chance && task.faultIn(thrower(task.layout)(to))) return seen;
  const weight = heavier(aim, to);
  const change = {
    otherTurn: to.curl !== aim.curl,
    weight,
    broom: lineOf(to) - lineOf(aim),
    plain: looksSo(weight, task, attempt),
  };
  return { ...seen, change };
}
