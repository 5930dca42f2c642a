import { keyOf } from "../../shared/curling/names.ts";
import { type Team, TEAMS } from "../../shared/curling/stones.ts";
import { isDrawing } from "../../shared/match/button-draw.ts";
import type { Match } from "../../shared/match/match.ts";
import { rulesOf } from "../../shared/match/rule-sets.ts";
import { type MatchView, matchViewOf } from "../../shared/protocol/match-view.ts";
import { wordFor } from "../../shared/strings/names.ts";
import { text } from "../strings/text.ts";

export const stateOf = (match: Match): MatchView => withOwnWords(matchViewOf(match));

/** Two teams whose names read alike, in any language, are told apart by their colours. */
export function withOwnWords<State extends { readonly teams: readonly { name: string }[] }>(
  state: State,
): State {
  const teams = state.teams.map(inOwnWords);
  if (keyOf(teams[0]!.name) !== keyOf(teams[1]!.name)) return { ...state, teams };
  const apart = TEAMS.map((team) => {
    const line = teamOf({ teams }, team);
    return { ...line, name: `${line.name} (${text.hud.colours[team]})` };
  });
  return { ...state, teams: apart };
}

/** Translates a default name, which the server gives in English to those who have chosen none. */
export const ownWordFor = (name: string): string => wordFor(name, text);

export const inOwnWords = <T extends { name: string }>(each: T): T => ({
  ...each,
  name: ownWordFor(each.name),
});

export const teamOf = <Line>({ teams }: { teams: readonly Line[] }, team: Team): Line =>
  teams[team - 1]!;
export const nameOf = (state: MatchView, team: Team): string => teamOf(state, team).name;

/** A team's name or colour, for places with room for only a word or so. */
export const shortNameOf = (state: MatchView, team: Team): string =>
  nameOf(state, team).length <= 10 ? nameOf(state, team) : text.hud.colours[team];

export const matchBegun = (state: MatchView): boolean => state.lastShot !== undefined;
export const thrownIn = (state: MatchView): number =>
  state.teams.reduce((sum, team) => sum + rulesOf(state).stones - team.stonesRemaining, 0);
export const endBegun = (state: MatchView): boolean => thrownIn(state) > 0;

/** The last end that has a column on the scoreboard. A draw to the button has none. */
export const lastColumn = (state: MatchView): number =>
  Math.max(state.settings.ends, state.end - Number(isDrawing(state)));

/** Nobody holds the hammer in a draw to the button, or while the choice that opens an end is being made. */
export const holdsHammer = (state: MatchView, team: Team): boolean =>
  state.hammer === team && !isDrawing(state) && (state.phase !== "deciding" || endBegun(state));
