import type { Team } from "../../shared/curling/stones.ts";
import { isDrawing } from "../../shared/match/button-draw.ts";
import { rulesOf } from "../../shared/match/rule-sets.ts";
import { computerPlays, levelOf } from "../../shared/match/settings.ts";
import type { PlayerView } from "../../shared/protocol/room-view.ts";
import { actsFor } from "../../shared/protocol/room.ts";
import { matchBegun, teamOf } from "../sheet/match-state.ts";
import { text } from "../strings/text.ts";
import { me, type Snapshot } from "./snapshot.ts";

/** One entry for each device, however many tabs it has open, in the order of arrival. */
export const peopleIn = (state: Snapshot): PlayerView[] =>
  [...new Map(Object.values(state.players).map((player) => [player.id, player])).values()].toSorted(
    (a, b) => a.id - b.id,
  );

/** Someone else has come to this room, or a stone has been thrown in it. */
export const roomInUse = (state: Snapshot): boolean =>
  matchBegun(state) || peopleIn(state).length > 1;

/** The computer or someone else has a seat, or a stone has been thrown. */
export const hasCompany = (state: Snapshot): boolean =>
  matchBegun(state) ||
  state.settings.computer !== undefined ||
  peopleIn(state).some(({ id, seat }) => id !== me(state)?.id && seat !== "watch");

export const peopleOn = (state: Snapshot, team: Team): PlayerView[] =>
  peopleIn(state).filter(({ seat }) => actsFor(seat, team, state.settings));

export function presenceOf(state: Snapshot, team: Team): "here" | "away" | "nobody" {
  if (computerPlays(state.settings, team)) return "here";
  const people = peopleOn(state, team);
  if (people.length === 0) return "nobody";
  return people.some((player) => player.connected) ? "here" : "away";
}

/** Who is on a team: this device first, and those who are away last. */
export function rosterOf(state: Snapshot, team: Team): string {
  if (state.tour && computerPlays(state.settings, team))
    return state.tour.rinks[team - 1]!.curlers.at(-1)!.name;
  if (computerPlays(state.settings, team))
    return text.computer.levels[levelOf(state.settings, team)];
  const people = peopleOn(state, team);
  const others = people.filter(({ id }) => id !== me(state)?.id);
  const names = [
    ...(others.length < people.length ? [text.seats.you] : []),
    ...others.filter(({ connected }) => connected).map(({ name }) => name),
    ...others.filter(({ connected }) => !connected).map(({ name }) => text.seats.away(name)),
  ];
  return names.length > 0 ? text.seats.people(names) : text.seats.nobody;
}

type Role = "lead" | "second" | "third" | "skip";
const ROLES: readonly (readonly Role[])[] = [
  ["lead", "skip"],
  ["lead", "second", "skip"],
  ["lead", "second", "third", "skip"],
];

/**
 * Whose stone it is, if several of the team on turn are here: in order of arrival from lead to skip,
 * or 1–3–1 in doubles. A bigger team takes turns from end to end. Anyone may still throw.
 */
export function throwerOf(
  state: Snapshot,
): { readonly player: PlayerView; readonly role?: Role } | undefined {
  const here = peopleOn(state, state.turnTeam).filter(({ connected }) => connected);
  if (here.length < 2 || state.tour) return undefined;
  const rules = rulesOf(state);
  const thrown = rules.stones - teamOf(state, state.turnTeam).stonesRemaining;
  const size = Math.min(here.length, rules.placed ? 2 : 4);
  const place = rules.placed
    ? Number(thrown > 0 && thrown < rules.stones - 1)
    : Math.floor((thrown * size) / rules.stones);
  // A draw to the button is the skip's.
  if (isDrawing(state)) return { player: here[size - 1]! };
  const player = here[(place + (state.end - 1) * size) % here.length]!;
  return { player, role: rules.placed ? undefined : ROLES[size - 2]![place] };
}

/** Whose call the shot being lined up is, where that is not obvious. */
export function whoseCall(state: Snapshot): string | undefined {
  const team = peopleOn(state, state.turnTeam);
  const caller = team.length > 1 ? team.find(({ id }) => id === state.aim?.by) : undefined;
  return caller && text.team.whoseCall(caller.id === me(state)?.id ? undefined : caller.name);
}
