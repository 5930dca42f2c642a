/** Night ice. Each whole minute of the server's clock has its own draw, so starting again changes nothing. */
import { MINUTE } from "../clock.ts";
import { type Rating, RATINGS } from "../match/skill/rink-terms.ts";
import { pick } from "../random.ts";
import { raised } from "./curlers.ts";
import { randomFor } from "./newcomers.ts";
import { checkIdle, type Rink } from "./rink.ts";
import { TUNING } from "./tuning.ts";

const MINUTES_IN_DAY = 1440;

/** One point, for the curler of that id. */
export interface Gain {
  readonly curler: string;
  readonly rating: Rating;
}

export interface Night {
  readonly minutes: number;
  readonly gains: readonly Gain[];
  /** Whether the night has had all the minutes that it can. */
  readonly full: boolean;
}

/** The minutes that count. One night is no longer than one day allows, even across midnight. */
function minutesUntil(
  { night }: Rink,
  now: number,
): { minutes: number[]; day: number; used: number } {
  const { minutesInDay } = TUNING.night;
  let { day, used } = night!;
  const first = Math.ceil(night!.since! / MINUTE);
  const length = Math.min(Math.floor(now / MINUTE) - first, minutesInDay);
  const minutes = Array.from({ length }, (_, at) => first + at).filter((minute) => {
    const today = Math.floor(minute / MINUTES_IN_DAY);
    if (today > day) [day, used] = [today, 0];
    return used < minutesInDay && ++used;
  });
  return { minutes, day, used };
}

/** What the night has come to so far, if the rink is on the ice. */
export function nightAt(rink: Rink, now: number): Night | undefined {
  if (rink.night?.since === undefined) return undefined;
  const { chance, minutesInDay } = TUNING.night;
  const { minutes, day, used } = minutesUntil(rink, now);
  const gains: Gain[] = [];
  for (const minute of minutes) {
    const random = randomFor(rink.seed, `night ${minute}`);
    if (random() >= chance) continue;
    // Sorted by id, so that the rink's order does not affect the pick.
    const { id, ratings } = pick(
      random,
      rink.curlers.toSorted((a, b) => (a.id < b.id ? -1 : 1)),
    );
    const rating = pick(random, RATINGS);
    const earlier = gains.filter((gain) => gain.curler === id && gain.rating === rating);
    if (ratings[rating] + earlier.length < 99) gains.push({ curler: id, rating });
  }
  const spent = used >= minutesInDay && day >= Math.floor(now / MINUTE / MINUTES_IN_DAY);
  const over = now - rink.night.since > (minutesInDay + 1) * MINUTE;
  return { minutes: minutes.length, gains, full: spent || over };
}

export function onNightIce(rink: Rink, now: number): Rink {
  checkIdle(rink);
  return { ...rink, night: { day: 0, used: 0, since: now, ...rink.night } };
}

export function offNightIce(rink: Rink, now: number): Rink {
  const night = nightAt(rink, now);
  if (!night) return rink;
  const { day, used } = minutesUntil(rink, now);
  const curlers = rink.curlers.map((card) =>
    night.gains
      .filter(({ curler }) => curler === card.id)
      .reduce((improved, { rating }) => raised(improved, { [rating]: 1 }), card),
  );
  return { ...rink, curlers, night: { day, used } };
}
