/** A league's dates, and the reminders that fall due by them. Times are in ms since 1970, or ISO text. */
import { TZDate } from "@date-fns/tz";
import {
  amended,
  type Bonspiel,
  type Game,
  gameIn,
  isOpen,
} from "../../shared/bonspiel/bonspiel.ts";
import { fixLateTeams } from "../../shared/bonspiel/late-teams.ts";
import type { Schedule } from "../../shared/bonspiel/plan.ts";
import { DAY } from "../../shared/clock.ts";
import { Refused } from "../../shared/problems.ts";

/** The offsets from a fixture's date at which its players are reminded and the organiser is asked. */
export const REMINDERS = { soon: -DAY, overdue: DAY / 2 } as const;
/** A league counts as in use for this long after its last date. */
const AFTER_THE_SEASON = 30 * DAY;

/** The date of a round. It counts calendar days, so a round keeps its hour across a change to summer time. */
export function dateOf({ start, everyDays, zone = "UTC" }: Schedule, round: number): string {
  const date = new TZDate(Date.parse(start), zone);
  date.setDate(date.getDate() + (round - 1) * everyDays);
  return new Date(date.getTime()).toISOString();
}

/** The first round whose date is still to come. */
function roundAfter(schedule: Schedule, now: number): number {
  const passed = Math.floor((now - Date.parse(schedule.start)) / (schedule.everyDays * DAY));
  let round = Math.max(1, passed);
  while (Date.parse(dateOf(schedule, round)) <= now) round++;
  return round;
}

/**
 * Gives a late team its games, and each new game its date. A playoff that is drawn late is not overdue
 * at once, and a team's second game in a round is on the next day that both teams have free.
 */
export function withFixtures(event: Bonspiel, now: number): Bonspiel {
  const { schedule } = event;
  if (!schedule) return event;
  const coming = roundAfter(schedule, now);
  const fixed = fixLateTeams(event, coming);
  if (fixed.games.every(({ due }) => due)) return fixed;
  const games = [...fixed.games];
  for (const [at, game] of games.entries()) {
    if (game.due) continue;
    let due = dateOf(schedule, Math.max(game.round, game.slot ? coming : 1));
    const clashes = (other: Game): boolean =>
      other.due === due && other.teams.some((team) => game.teams.includes(team));
    while (games.some(clashes)) due = dateOf({ ...schedule, start: due, everyDays: 1 }, 2);
    games[at] = { ...game, due };
  }
  return { ...fixed, games };
}

export function moveFixture(event: Bonspiel, id: string, due: string): Bonspiel {
  if (!event.schedule) throw new Refused({ code: "notALeague" });
  if (gameIn(event, id).due === due) return event;
  return { ...event, games: amended(event.games, id, { due, reminded: undefined }) };
}

const awaited = ({ games, paused }: Bonspiel): Game[] =>
  games.filter((game) => !paused && game.due && isOpen(game) && game.reminded !== "overdue");

/** When the next reminder is due, or null if there is none to come. */
export function nextReminderAt(event: Bonspiel): number | null {
  const times = awaited(event).map(
    ({ due, reminded }) => Date.parse(due!) + REMINDERS[reminded ? "overdue" : "soon"],
  );
  return times.length > 0 ? Math.min(...times) : null;
}

/**
 * Marks the reminders that have fallen due. The process that stores the marks sends them, so each goes once.
 */
export function withReminders(event: Bonspiel, now: number): Bonspiel {
  const games = awaited(event).reduce((all, { id, due }) => {
    const reminded = (["overdue", "soon"] as const).find(
      (kind) => now >= Date.parse(due!) + REMINDERS[kind],
    );
    return reminded ? amended(all, id, { reminded }) : all;
  }, event.games);
  return { ...event, games };
}

const lastDateOf = ({ schedule, games }: Bonspiel): number =>
  Math.max(Date.parse(schedule!.start), ...games.map(({ due }) => Date.parse(due!)));

/** The time from which the event's expiry is counted. */
export const inUseUntil = (event: Bonspiel, now: number): number =>
  event.schedule ? Math.max(now, lastDateOf(event) + AFTER_THE_SEASON) : now;

/** The schedule of the league's next season: the same day and hour, from the first date that is free. */
export function nextSeason(event: Bonspiel, now: number): Schedule | undefined {
  const { schedule, games } = event;
  if (!schedule) return undefined;
  const free = games.every(({ result }) => result) ? now : Math.max(now, lastDateOf(event));
  return { ...schedule, start: dateOf(schedule, roundAfter(schedule, free)) };
}
