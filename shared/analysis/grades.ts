/** A shot graded from 0 to 4 against its call, as a championship's statisticians do. */
import { distance, touchesHouse, inGuardZone } from "../curling/sheet.ts";
import { stoneAmong, type Stone } from "../curling/stones.ts";
import { forecast } from "../ice/forecast.ts";
import { callMeant } from "../ice/swept-calls.ts";
import { isDrawing } from "../match/button-draw.ts";
import { judge, type Lie } from "../match/judging.ts";
import { rulesOf } from "../match/rule-sets.ts";
import { counters } from "../match/scoring.ts";
import { iceOf } from "../match/settings.ts";
import type { Moment } from "../record/timeline.ts";
import { effectOf } from "./effect.ts";
import { asPeoplePlay, chanceIn } from "./evaluation.ts";
import { nameShot, type ShotName } from "./shot-names.ts";

export interface Graded {
  readonly kind: "draw" | "hit";
  /** What the call would have been, thrown exactly. */
  readonly called: ShotName;
  readonly grade: number;
  /** What the throw took from its team's chance of winning, against the call thrown exactly. */
  readonly cost: number;
}

/** A draw loses a point for each of these distances by which a stone misses its place, in metres. */
const OFF = [0.25, 0.5, 0.85, 1.3];
/** Length counts for less than line, and for a guard, much less. */
const LENGTH = { inHouse: 0.6, guard: 0.3 } as const;
/** A hit whose shooter stops further than this from its place has not quite been made. */
const ROLL = 0.7;
/** A stone that did this much better than its call is a good one, however it got there. */
const LUCK = 0.01;
/** A stone that did this much worse than its call is a miss, however near it came. */
const DISASTER = 0.3;
/** With this chance of winning, a team may let the other lie shot. */
const SAFE = 0.99;

function gradeDraw(meant: Lie, real: Lie): number {
  const offs = meant.stones.map((stone) => {
    const lies = stoneAmong(real.stones, stone);
    if (!lies) return Infinity;
    const length = inGuardZone(stone) && inGuardZone(lies) ? LENGTH.guard : LENGTH.inHouse;
    return Math.hypot(lies.x - stone.x, length * (lies.y - stone.y));
  });
  return OFF.filter((limit) => Math.max(...offs) <= limit).length;
}

function gradeHit(
  { sliding, outcome }: Moment,
  targets: readonly Stone[],
  meant: Lie,
  real: Lie,
): number {
  const gone = targets.filter((stone) => !stoneAmong(real.stones, stone)).length;
  const [goal, shooter] = [meant, real].map(({ stones }) => stoneAmong(stones, sliding.lastShot!));
  if (gone === 0) return Number(outcome.contacts.length > 0);
  if (gone < targets.length) return shooter || !goal ? 2 : 1;
  if (!goal || !shooter) return goal === shooter ? 4 : 2;
  return distance(goal, shooter) <= ROLL ? 4 : touchesHouse(goal) === touchesHouse(shooter) ? 3 : 2;
}

/** A throw's grade, or undefined for a stone thrown through on purpose or a draw to the button. */
export function gradeOf(moment: Moment): Graded | undefined {
  const { before, sliding, outcome } = moment;
  if (isDrawing(before)) return undefined;
  const [ice, rules, shot] = [iceOf(before), rulesOf(before), sliding.lastShot!];
  const call = callMeant(ice, shot.call);
  const exact = forecast(ice, before.stones, shot, call);
  const [meant, real] = [exact, outcome].map((each) =>
    judge(rules, before.thrown, before.stones, shot, each),
  ) as [Lie, Lie];
  const from = asPeoplePlay(before);
  const [promised, got] = [meant, real].map(({ stones }) =>
    chanceIn({ ...from, stones, left: from.left - 1 }, shot.team),
  );
  const effect = effectOf(ice, before.stones, { ...shot, call }, exact);

  const idle = exact.contacts.length === 0 && !stoneAmong(meant.stones, shot);
  const threatened =
    promised! < SAFE && counters(before.stones).some(({ team }) => team !== shot.team);
  if (idle && call.speed >= ice.speeds.hack - 1e-6 && !threatened && outcome.contacts.length === 0)
    return undefined;

  const targets = effect.removed.filter((stone) => stone.team !== shot.team || inGuardZone(stone));
  const kind = effect.hard || effect.removed.length > 0 ? "hit" : "draw";
  // A broom in the wrong place makes a miss too, however well it is hit.
  const grade =
    idle || real.violation?.restored
      ? 0
      : effect.removed.length > 0
        ? gradeHit(moment, targets.length > 0 ? targets : effect.removed, meant, real)
        : gradeDraw(meant, real);
  const cost = promised! - got!;
  const lucky = cost < -LUCK && !real.violation?.restored;
  return {
    kind,
    called: nameShot(effect, from.left === 1),
    grade: lucky ? Math.max(grade, 3) : cost > DISASTER ? Math.min(grade, 1) : grade,
    cost,
  };
}
