import { type Bonspiel, teamIn } from "../../shared/bonspiel/bonspiel.ts";
import { phaseOf, winnerOf } from "../../shared/bonspiel/draw.ts";
import type { Plan } from "../../shared/bonspiel/plan.ts";
import type { ListedEvent } from "../../shared/protocol/events.ts";
import { checkPublicName, forStrangers } from "../process/name-filter.ts";

/** The event's row on the club's page of events, if it has asked to be listed. */
export function listingOf(event: Bonspiel, now: number): ListedEvent | undefined {
  if (!event.listed) return undefined;
  const { id, name, format, teams, schedule } = event;
  const winner = winnerOf(event);
  return {
    id,
    name,
    format,
    phase: phaseOf(event),
    league: schedule !== undefined,
    teams: teams.length,
    date: (!winner && schedule?.start) || new Date(event.endedAt ?? now).toISOString(),
    champion: winner ? forStrangers(teamIn(event, winner).name) : null,
  };
}

/** Throws `Refused` if the event asks to be listed under a name that is unfit for strangers. */
export function fitToList<Event extends Plan>(event: Event): Event {
  if (event.listed) checkPublicName(event.name);
  return event;
}
