import ical from "ical-generator";
import { teamIn } from "../../shared/bonspiel/bonspiel.ts";
import { gameMinutes } from "../../shared/bonspiel/length.ts";
import type { EventView } from "../../shared/protocol/events.ts";
import type { Strings } from "../../shared/strings/languages/en.ts";

/** How often a calendar is asked to look again, in seconds. */
const REFRESH = 3600;

/** A league's fixtures, or one `team`'s. Times are in UTC, which every calendar shows by its own clock. */
export function calendarOf(
  event: EventView,
  team: string | undefined,
  site: string,
  text: Strings,
): string {
  const nameOf = (id: string): string => teamIn(event, id).name;
  const name = team ? `${event.name}: ${nameOf(team)}` : event.name;
  const calendar = ical({ name, prodId: "//Hogline//League//EN", ttl: REFRESH });
  const url = `${site}?event=${event.id}`;
  for (const { id, teams, due, result, winner } of event.games) {
    if ((team && !teams.includes(team)) || result?.how === "withdrawn") continue;
    const start = new Date(due!);
    calendar.createEvent({
      id: `${event.id}-${id}@hogline`,
      sequence: event.version,
      start,
      end: new Date(start.getTime() + 60_000 * gameMinutes(event.settings)),
      summary: text.event.versus(nameOf(teams[0]), nameOf(teams[1])),
      description: [event.name, winner && text.event.won(nameOf(winner)), url]
        .filter(Boolean)
        .join("\n"),
      url,
    });
  }
  return calendar.toString();
}
