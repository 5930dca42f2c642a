/** What a player does next, worked out from the event alone. */
import { otherIn } from "../../../shared/bonspiel/bonspiel.ts";
import { roundsFor } from "../../../shared/bonspiel/plan.ts";
import type {
  EventGame,
  EventTeam,
  EventView,
  LiveSheet,
} from "../../../shared/protocol/events.ts";
import type { Membership } from "./membership.ts";

export type Next =
  | { readonly kind: "play"; readonly game: EventGame }
  | { readonly kind: "against"; readonly team: string }
  | {
      readonly kind:
        | "pick"
        | "entry"
        | "outside"
        | "paused"
        | "bye"
        | "pending"
        | "done"
        | "out"
        | "withdrawn"
        | "computer"
        | "over";
    };

export const isOnIce = ({ code, result }: EventGame): boolean => code !== null && !result;

export const isBeingPlayed = (live: LiveSheet | undefined): boolean => live?.missing.length === 0;

/** The games to watch, by sheet. A league's games are open all season, so only those in play count. */
export const gamesToWatch = (
  { games }: EventView,
  sheets: ReadonlyMap<string, LiveSheet> | undefined,
): EventGame[] =>
  games
    .filter((game) => isOnIce(game) && (!game.due || isBeingPlayed(sheets?.get(game.id))))
    .toSorted((a, b) => a.sheet! - b.sheet!);

export const byDate = (a: EventGame, b: EventGame): number =>
  (a.due ?? "").localeCompare(b.due ?? "");

/** A team's games, in order of date, or of round if they have no dates. */
export const gamesOf = ({ games }: EventView, team: string): EventGame[] =>
  games.filter(({ teams }) => teams.includes(team)).toSorted(byDate);

/**
 * This device's team, found by player since the organiser may have moved them. A device that stores
 * nothing has no player, only a team's pass.
 */
export const ownTeam = ({ teams }: EventView, own: Membership): EventTeam | undefined =>
  teams.find(({ id, players }) =>
    own.player ? players.some((player) => player.id === own.player) : id === own.team,
  );

export function nextFor(view: EventView, team: EventTeam | undefined): Next {
  if (view.phase === "over") return { kind: "over" };
  if (view.phase === "entry") return { kind: team ? "entry" : "pick" };
  if (!team) return { kind: "outside" };
  if (team.withdrawn) return { kind: "withdrawn" };

  const own = gamesOf(view, team.id);
  const game = own.find(isOnIce);
  // A team that changes hands in mid-game finishes that game as it began it.
  if (game ? game.computers?.includes(team.id) : team.computer) return { kind: "computer" };
  if (game) return { kind: "play", game };
  const last = Math.max(0, ...own.map(({ round }) => round));
  const coming = own.find(({ result }) => !result);
  const inBracket = view.bracket.some(
    ({ round, teams }) => round > last && teams.includes(team.id),
  );
  const drawn = Math.max(...view.games.map(({ round }) => round));
  const moreRounds = view.format === "schenkel" && drawn < roundsFor(view, view.teams.length);
  const knockedOut = view.bracket.some(({ teams }) => teams[0] !== null);
  if (!coming && !inBracket && !moreRounds) return { kind: knockedOut ? "out" : "done" };
  if (view.paused) return { kind: "paused" };
  if (coming) return { kind: "against", team: otherIn(coming, team.id) };
  const sitsOut = view.byes.some((bye) => bye.team === team.id && bye.round > last);
  return { kind: sitsOut ? "bye" : "pending" };
}
