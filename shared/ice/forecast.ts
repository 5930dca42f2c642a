/**
 * What a throw will do, worked out by jumping from contact to contact. It only advises: Rapier plays
 * every real stone.
 */
import type { Call } from "../curling/calls.ts";
import { BACK_LINE_Y, HACK, type Point, STONE_RADIUS } from "../curling/sheet.ts";
import { STEP, STEPS_PER_SECOND } from "../curling/step.ts";
import {
  type Contact,
  idOf,
  type Outcome,
  type Path,
  type PathPoint,
  type Stone,
  type StoneId,
} from "../curling/stones.ts";
import { handOf } from "../curling/turns.ts";
import { clamp } from "../math.ts";
import { handWith, type Ice, RELEASE_SPIN, RESTITUTION } from "./conditions.ts";
import { Glider } from "./glider.ts";
import { leaving, meeting, timeShortOf } from "./meetings.ts";
import { dampingAt } from "./motion.ts";
import { PATCHY } from "./patches.ts";

/** A hit on a chain of 15 frozen stones needs under 200. */
const MAX_CONTACTS = 400;
/** The time between the points of a traced path, in seconds. */
const TRACE_EVERY = 0.25;
/** The time between the kicks that stand in for patches of ice, in seconds. */
const KICK_EVERY = 1;
const NO_PATHS: readonly Path[] = [];

/** Reused by every forecast, since a search makes a hundred thousand of them. */
const gliders: Glider[] = [];

/** Called for each stretch over which stone number `index` slides freely. */
type Tracer = (index: number, glider: Glider, from: number, to: number) => void;

/** Like the real outcome, but without paths, handles or the time from hog to hog. */
export function forecast(
  ice: Ice,
  resting: readonly Stone[],
  thrown: StoneId,
  call: Call,
  trace?: Tracer,
): Outcome {
  const count = resting.length + 1;
  const idAt = (index: number): StoneId => resting[index] ?? thrown;
  setUp(ice, resting, call);

  const contacts: Contact[] = [];
  let time = ice.patches ? crossPatches(ice, gliders[count - 1]!, trace?.bind(null, count - 1)) : 0;
  // The run down the sheet is looked at once, and not once for each stone.
  const front = resting.reduce((least, { y }) => Math.min(least, y), BACK_LINE_Y);
  const clearUntil = timeShortOf(gliders[count - 1]!, front - 2 * STONE_RADIUS, time);
  for (;;) {
    let next = Infinity;
    let first = 0;
    let second = 0;
    for (let i = 0; i < count && contacts.length < MAX_CONTACTS; i++) {
      const a = gliders[i]!;
      if (a.stopsAt <= time || a.leavesAt <= time) continue;
      for (let j = 0; j < count; j++) {
        const b = gliders[j]!;
        if (j === i || (j < i && b.stopsAt > time)) continue;
        const when = meeting(a, b, Math.max(time, clearUntil), next);
        if (when >= next) continue;
        next = when;
        first = i;
        second = j;
      }
    }
    for (let i = 0; i < count; i++) trace?.(i, gliders[i]!, time, next);
    if (next === Infinity) break;

    time = next;
    const speed = collide(ice, gliders[first]!, gliders[second]!, time);
    contacts.push({
      step: Math.floor(time * STEPS_PER_SECOND),
      stones: [idAt(first), idAt(second)],
      speed,
    });
  }

  const stones: Stone[] = [];
  const out: Outcome["out"][number][] = [];
  for (let index = 0; index < count; index++) {
    const glider = gliders[index]!;
    if (glider.stopsAt === 0) {
      stones.push(resting[index]!);
      continue;
    }
    glider.seek(Math.min(glider.leavesAt, glider.stopsAt));
    const { team, n } = idAt(index);
    const { x, y } = glider;
    if (glider.leavesAt === Infinity) stones.push({ team, n, x, y, angle: 0 });
    else
      out.push({
        team,
        n,
        x,
        y,
        angle: 0,
        reason: y > BACK_LINE_Y + STONE_RADIUS - 1e-4 ? "back" : "side",
      });
  }
  return { stones, out, contacts, paths: NO_PATHS, hogToHog: 0 };
}

/** The forecast with a path for each stone that moves, the thrown one first. */
export function forecastWithPaths(
  ice: Ice,
  resting: readonly Stone[],
  thrown: StoneId,
  call: Call,
): Outcome {
  const points = new Map<number, PathPoint[]>();
  const outcome = forecast(ice, resting, thrown, call, (index, glider, from, to) => {
    const end = Math.min(to, glider.stopsAt, glider.leavesAt);
    if (end <= from) return;
    if (!points.has(index)) points.set(index, []);
    for (let time = from; time < end + TRACE_EVERY; time += TRACE_EVERY) {
      glider.seek(Math.min(time, end));
      points.get(index)!.push([Math.min(time, end) * STEPS_PER_SECOND, glider.x, glider.y, 0]);
    }
  });
  const paths = Array.from(points, ([index, path]) => ({
    ...idOf(resting[index] ?? thrown),
    points: path,
  }));
  return { ...outcome, paths };
}

/**
 * The thrown stone's path, from the hack to its first contact or else its end. The forecast must have
 * paths.
 */
export function pathToContact({ paths }: Outcome): Point[] {
  // A struck stone's path begins at the very moment of the contact.
  const until = paths[1]?.points[0]![0] ?? Infinity;
  return paths[0]!.points.filter(([step]) => step <= until).map(([, x, y]) => ({ x, y }));
}

function setUp(ice: Ice, resting: readonly Stone[], { broom, speed, curl }: Call): void {
  const hand = handOf(curl);
  // A stone without spin uses only the curve's length, which is the same for both turns.
  const curve = ice.curveOf(hand);
  while (gliders.length <= resting.length) gliders.push(new Glider(curve));
  for (let index = 0; index < resting.length; index++)
    gliders[index]!.rest(curve, resting[index]!.x, resting[index]!.y);

  const shooter = gliders[resting.length]!;
  const [dx, dy] = [broom.x - HACK.x, broom.y - HACK.y];
  const scale = speed / Math.sqrt(dx * dx + dy * dy);
  shooter.rest(curve, HACK.x, HACK.y, hand);
  shooter.spin = hand * RELEASE_SPIN;
  // The first step curls the stone before it moves it, which is half a millimetre by the house.
  const turn = hand * ice.curl(speed, hand) * STEP;
  send(shooter, 0, (dx - dy * turn) * scale, (dy + dx * turn) * scale);
}

function send(glider: Glider, time: number, vx: number, vy: number): void {
  glider.launch(time, vx, vy);
  glider.leavesAt = leaving(glider, time);
}

/**
 * Takes the thrown stone over the ice's patches, applying their gradual effect as separate kicks. Returns
 * the time at which it is past them.
 */
function crossPatches(
  ice: Ice,
  shooter: Glider,
  trace?: (glider: Glider, from: number, to: number) => void,
): number {
  for (let from = 0; ; from += KICK_EVERY) {
    const time = from + KICK_EVERY;
    shooter.seek(time);
    if (shooter.y > PATCHY.to || time >= Math.min(shooter.stopsAt, shooter.leavesAt)) return from;
    trace?.(shooter, from, time);
    if (shooter.y < PATCHY.from) continue;
    const { vx, vy } = shooter;
    const speed = Math.sqrt(vx * vx + vy * vy);
    const gain = 1 + KICK_EVERY * dampingAt(ice, speed) * ice.patches!.polish(shooter);
    const turn = (-KICK_EVERY * ice.patches!.pull(shooter)) / speed;
    shooter.spin = shooter.spinLeft;
    send(shooter, time, (vx - vy * turn) * gain, (vy + vx * turn) * gain);
  }
}

/** Collides two stones of equal mass. Returns the speed at which they closed. */
function collide(ice: Ice, a: Glider, b: Glider, time: number): number {
  for (const glider of [a, b]) {
    glider.seek(time);
    // A stone that has stopped has stopped turning too.
    if (glider.stopsAt <= time) glider.hand = 0;
  }
  const apart = Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);
  const nx = (b.x - a.x) / apart;
  const ny = (b.y - a.y) / apart;
  const closing = (a.vx - b.vx) * nx + (a.vy - b.vy) * ny;
  const kick = ((1 + RESTITUTION) / 2) * closing;
  const rub = ice.grip > 0 ? rubTogether(ice, a, b, nx, ny, kick) : 0;
  const [dx, dy] = [kick * nx - rub * ny, kick * ny + rub * nx];
  send(a, time, a.vx - dx, a.vy - dy);
  send(b, time, b.vx + dx, b.vy + dy);
  return closing;
}

/**
 * Friction at a contact: turns both stones, and returns the speed that it passes across the line of
 * centres. A sixth of the slip between two discs' edges is what stops them slipping.
 */
function rubTogether(ice: Ice, a: Glider, b: Glider, nx: number, ny: number, kick: number): number {
  const slip = (a.vy - b.vy) * nx - (a.vx - b.vx) * ny + STONE_RADIUS * (a.spinLeft + b.spinLeft);
  const rub = clamp(slip / 6, -ice.grip * kick, ice.grip * kick);
  for (const glider of [a, b]) {
    glider.spin = glider.spinLeft - (2 * rub) / STONE_RADIUS;
    glider.hand = handWith(glider.spin);
    if (glider.hand !== 0) glider.curve = ice.curveOf(glider.hand);
  }
  return rub;
}
