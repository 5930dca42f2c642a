import { actsFor } from "../../shared/protocol.ts";
import { computerPlays } from "../../shared/settings.ts";
import type { Team } from "../../shared/stones.ts";
import { me, type Player, type Snapshot } from "../net/snapshot.ts";
import { text } from "../strings.ts";

/** One entry for each device, however many tabs it has open, in the order of arrival. */
export const peopleIn = (state: Snapshot): Player[] =>
  [...new Map(Object.values(state.players).map((player) => [player.id, player])).values()].toSorted(
    (a, b) => a.id - b.id,
  );

export const peopleOn = (state: Snapshot, team: Team): Player[] =>
  peopleIn(state).filter(({ seat }) => actsFor(seat, team, state.settings));

export function presenceOf(state: Snapshot, team: Team): "here" | "away" | "nobody" {
  if (computerPlays(state.settings, team)) return "here";
  const people = peopleOn(state, team);
  if (people.length === 0) return "nobody";
  return people.some((player) => player.connected) ? "here" : "away";
}

/** Who is on a team: this device first, and those who are away last. */
export function rosterOf(state: Snapshot, team: Team): string {
  if (computerPlays(state.settings, team))
    return text.computer.levels[state.settings.computer!.level];
  const people = peopleOn(state, team);
  const others = people.filter(({ id }) => id !== me(state)?.id);
  const names = [
    ...(others.length < people.length ? [text.seats.you] : []),
    ...others.filter(({ connected }) => connected).map(({ name }) => name),
    ...others.filter(({ connected }) => !connected).map(({ name }) => text.seats.away(name)),
  ];
  return names.length > 0 ? text.seats.people(names) : text.seats.nobody;
}
