/**
 * What a skip would rather play. These are small amounts on the scale of an end's worth, where a
 * point is about 0.15, so they decide only between calls that are nearly equal.
 */
import type { Effect } from "../analysis/effect.ts";
import { countIn } from "../analysis/prospects.ts";
import { nameShot, type ShotName } from "../analysis/shot-names.ts";
import { type Situation, thrownBefore } from "../analysis/situation.ts";
import { inGuardZone, STONE_RADIUS, touchesHouse } from "../curling/sheet.ts";
import { CURLS } from "../curling/turns.ts";
import { callFor, type Candidate, driftOf } from "./candidates.ts";
import type { Trial } from "./trial.ts";

type Tastes = Partial<Record<ShotName, number>>;

/** The plain shot before the fancy one, and nothing that looks like a miss. */
const ALWAYS: Tastes = {
  hogged: -0.05,
  wide: -0.05,
  aside: -0.05,
  rub: -0.015,
  jam: -0.015,
  tap: -0.012,
  raise: -0.01,
  inOff: -0.005,
  runBack: -0.003,
  throwThrough: -0.01,
  comeAround: 0.004,
};

const NO_GUARDS: Tastes = { centreGuard: -0.03, cornerGuard: -0.03, guard: -0.02 };

/** Tastes for an end's first stones, in games without placed stones. */
const OPENING = {
  stones: 4,
  forTwo: { cornerGuard: 0.025, centreGuard: -0.02 },
  toSteal: { centreGuard: 0.03, guard: 0.005, cornerGuard: -0.02 },
  keepingOpen: NO_GUARDS,
  /** Late, and two or more behind with hammer: the guard comes before all else. */
  mustHaveTwo: { cornerGuard: 0.05, centreGuard: -0.02 },
} satisfies Record<string, Tastes | number>;

/** Tastes on an open sheet for a team in no hurry: trade stone for stone, towards a blank or a force. */
const EXCHANGE: Tastes = {
  ...NO_GUARDS,
  takeout: 0.012,
  hitAndRoll: 0.012,
  clear: 0.012,
  freeze: -0.015,
};
/** Tastes with hammer, once guards may be removed, if the team has no stone in the house. */
const CLEARING: Tastes = { peel: 0.01, double: 0.01 };

/**
 * From the fifth stone of an end of eight a side, tastes for clean play are multiplied by this, since there
 * is longer for the end to go wrong.
 */
const IN_FULL_END = 2.2;

/** Tastes for a team with a lead to keep, until the skips' own stones. */
const DEFENDING = {
  until: 4,
  tastes: { peel: 0.018, guard: -0.025, centreGuard: -0.025, cornerGuard: -0.025, freeze: -0.008 },
} satisfies Record<string, Tastes | number>;

/** A guard so long that stones curl in behind it, with no other for it to cover. */
const LONE_LONG_GUARD = -0.012;
/** An early stone behind the tee line, which is only something to freeze to. */
const BEHIND_TEE = -0.04;
/** A guard for the other team's shot stone. */
const GUARDING_THEIRS = -0.05;
/** Knocking out a stone of one's own that is in the house. */
const OWN_GOAL = -0.008;
/** A last stone that has next to nothing to gain is thrown away, unless that gives up a steal. */
const KEEPING_AWAY = 0.005;

/** A level team is patient if at least this many ends are left, including this one. */
const PATIENT_WITH = 5;

const isEarly = (from: Situation): boolean =>
  thrownBefore(from) < Math.min(OPENING.stones, from.terms.rules.stones / 2);

/** A skip need not force matters when ahead before the last end, or level with most of a game to come. */
const isPatient = ({ terms: { lead, endsLeft } }: Situation, sign: number): boolean =>
  sign * lead > 0 ? endsLeft > 1 : lead === 0 && endsLeft >= PATIENT_WITH;

/** The opening that the thrower is playing, if any. */
function openingIn({ from, sign, shooter }: Trial): Tastes | undefined {
  const { rules, lead, endsLeft } = from.terms;
  if (rules.placed || !isEarly(from)) return undefined;
  const ahead = sign * lead;
  // With hammer in the last end, one is enough when level. Without it, a lead of one is not safe.
  const content = sign > 0 ? ahead > (endsLeft === 1 ? -1 : 0) : ahead > 1;
  if (content || (sign < 0 && isPatient(from, sign))) return OPENING.keepingOpen;
  const guarded = from.stones.some((stone) => stone.team === shooter.team && inGuardZone(stone));
  if (guarded && ahead > -2) return undefined;
  if (sign < 0) return OPENING.toSteal;
  return ahead <= -2 && endsLeft <= 2 && !guarded ? OPENING.mustHaveTwo : OPENING.forTwo;
}

function defenceIn({ from, sign }: Trial): Tastes | undefined {
  const { rules, lead, endsLeft } = from.terms;
  if (rules.placed || isEarly(from) || from.left <= DEFENDING.until) return undefined;
  const ahead = sign * lead;
  const defending = ahead > 1 || (sign > 0 && ahead >= 0 && endsLeft === 1);
  return defending ? DEFENDING.tastes : undefined;
}

function cleanPlayIn({ from, sign, shooter }: Trial): Tastes | undefined {
  const { stones, terms, left } = from;
  if (terms.rules.placed || left <= 1 || stones.length === 0 || !isPatient(from, sign))
    return undefined;
  if (!stones.some(inGuardZone) && stones.every(({ team }) => team !== shooter.team))
    return EXCHANGE;
  const lying = stones.some((stone) => stone.team === shooter.team && touchesHouse(stone));
  return sign > 0 && !isEarly(from) && !lying ? CLEARING : undefined;
}

export const guardsTheirs = ({ from, sign }: Trial, effect: Effect): boolean =>
  sign * countIn(from) < 0 && nameShot(effect, false) === "guard";

export function tasteFor(trial: Trial, shot: Candidate): number {
  const last = trial.from.left === 1;
  const effect = trial.effect(callFor(trial.ice, shot));
  if (last && THROUGH.includes(shot)) return countIn(trial.from) < 0 ? 0 : KEEPING_AWAY;
  const name = nameShot(effect, last);
  const lost = effect.removed.some((stone) => stone.team === effect.team && touchesHouse(stone));
  const lone =
    shot.weight === "1" &&
    !trial.from.stones.some((stone) => stone.team === effect.team && inGuardZone(stone));
  const clean = cleanPlayIn(trial);
  const tastes = clean ?? openingIn(trial) ?? defenceIn(trial);
  const keenly = clean && trial.from.terms.rules.stones === 8 && !isEarly(trial.from);
  const deep = isEarly(trial.from) && name === "draw" && effect.shooter!.y > -STONE_RADIUS;
  return (
    (ALWAYS[name] ?? 0) +
    (keenly ? IN_FULL_END : 1) * (tastes?.[name] ?? 0) +
    (trial.manner.tastes?.[name] ?? 0) +
    (lost ? OWN_GOAL : 0) +
    (lone ? LONE_LONG_GUARD : 0) +
    (deep ? BEHIND_TEE : 0) +
    (guardsTheirs(trial, effect) ? GUARDING_THEIRS : 0)
  );
}

/** Shots that throw a stone through, down either side of the sheet. */
export const THROUGH: readonly Candidate[] = [
  { weight: "control", curl: "ccw", x: -1.5 },
  { weight: "control", curl: "cw", x: 1.5 },
];

/** Where a centre guard and the corner guards stand. */
const GUARD_SPOTS = [0, -1, 1];

/** Shots that a skip always has in mind, whether or not a scan finds a peak there. */
export function bookShots(trial: Trial): Candidate[] {
  if (!openingIn(trial)) return [...THROUGH];
  const guards = GUARD_SPOTS.flatMap((spot) =>
    (spot === 0 ? (["2", "3", "5"] as const) : (["2", "3"] as const)).flatMap((weight) =>
      CURLS.map((curl) => ({ weight, curl, x: spot - driftOf(trial.ice, weight, curl) })),
    ),
  );
  return [...THROUGH, ...guards.filter(({ x }) => Math.abs(x) < 2)];
}
