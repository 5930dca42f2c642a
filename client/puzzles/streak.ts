/** This device's tries at each day's shot. A day is one of its own calendar, wherever it is now. */
import { dateOf, dayAt, dayOf } from "../../shared/puzzles/days.ts";
import { TRIES } from "../../shared/puzzles/puzzle.ts";
import { recallJson, remember } from "../device/storage.ts";

export interface Played {
  /** Whether each try was made. */
  readonly tries: readonly boolean[];
  /** It was begun before its day was over. Only then does it count toward a streak. */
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

export function keepTries(day: number, tries: readonly boolean[]): void {
  const all = allPlayed();
  all.set(day, { tries, onTime: all.get(day)?.onTime ?? day >= today() });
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
  // After a flight west, the device has already seen tomorrow.
  const last = [now + 1, now, ...(open ? [now - 1] : [])].find(counts);
  if (last === undefined) return 0;
  let days = 0;
  while (counts(last - days)) days++;
  return days;
}
