/** This device's tries at each day's shot. Days follow the device's current time zone. */
import { dateOf, dayAt, dayOf } from "../../shared/puzzles/days.ts";
import { TRIES } from "../../shared/puzzles/puzzle.ts";
import { recallJson, remember } from "./storage.ts";

export interface Played {
  /** Whether each try was made. */
  readonly tries: readonly boolean[];
  /** The shot was opened before its day was over. Only then does it count toward a streak. */
  readonly onTime: boolean;
}

export function today(): number {
  const now = new Date();
  return dayAt(now.getTime() - 60_000 * now.getTimezoneOffset());
}

function allPlayed(): Map<number, Played> {
  const entries = Object.entries<Partial<Played> | null>(Object(recallJson("daily")));
  return new Map(
    entries.flatMap(([date, played]) => {
      const day = dayOf(date);
      if (day === undefined || !Array.isArray(played?.tries)) return [];
      return [[day, { tries: played.tries.map(Boolean), onTime: played.onTime === true }]];
    }),
  );
}

export const triesOn = (day: number): readonly boolean[] => allPlayed().get(day)?.tries ?? [];

/** `openedOn` is the day on which the page showed the shot, since midnight may pass during play. */
export function keepTries(day: number, tries: readonly boolean[], openedOn: number): void {
  const all = allPlayed();
  all.set(day, { tries, onTime: all.get(day)?.onTime ?? day >= Math.max(openedOn, today() - 1) });
  const byDate = [...all].map(([each, played]) => [dateOf(each), played]);
  remember("daily", JSON.stringify(Object.fromEntries(byDate)));
}

/** Days in a row on which the shot was made. Today does not break it until its tries are used up. */
export function streak(): number {
  const all = allPlayed();
  const counts = (day: number): boolean =>
    Boolean(all.get(day)?.onTime && all.get(day)!.tries.includes(true));
  const now = today();
  const open = (all.get(now)?.tries.length ?? 0) < TRIES;
  function runUpTo(last: number): number {
    let days = 0;
    while (counts(last - days)) days++;
    return days;
  }
  // After a flight west, or by a friend's link, the device has already seen tomorrow.
  return Math.max(runUpTo(now + 1), runUpTo(now), open ? runUpTo(now - 1) : 0);
}
