/** What a player does next, worked out from the event alone. */
import { otherIn, roundsFor } from "../../../shared/bonspiel/bonspiel.ts";
import type { EventGame, EventTeam, EventView } from "../../../shared/protocol/events.ts";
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

/** The organiser may have moved the player. A device that keeps nothing is no player, and has only a pass. */
export const ownTeam = ({ teams }: EventView, own: Membership): EventTeam | undefined =>
  teams.find(({ id, players }) =>
    own.player ? players.some((player) => player.id === own.player) : id === own.team,
  );

export function nextFor(view: EventView, team: EventTeam | undefined): Next {
  if (view.phase === "over") return { kind: "over" };
  if (view.phase === "entry") return { kind: team ? "entry" : "pick" };
  if (!team) return { kind: "outside" };
  if (team.withdrawn) return { kind: "withdrawn" };

  const own = view.games.filter(({ teams }) => teams.includes(team.id));
  const game = own.find(isOnIce);
  // A team that changes hands in mid-game finishes that game as it began it.
  if (game ? game.computers?.includes(team.id) : team.computer) return { kind: "computer" };
  if (game) return { kind: "play", game };
  const last = own.at(-1);
  const coming = own.find(({ result }) => !result);
  const inBracket = view.bracket.some(
    ({ round, teams }) => round > (last?.round ?? 0) && teams.includes(team.id),
  );
  const rounds = view.format === "knockout" ? 0 : roundsFor(view, view.teams.length);
  const drawn = Math.max(...view.games.map(({ round }) => round));
  const moreRounds = view.format === "schenkel" && drawn < rounds;
  if (!coming && !inBracket && !moreRounds) return { kind: drawn > rounds ? "out" : "done" };
  if (view.paused) return { kind: "paused" };
  if (coming) return { kind: "against", team: otherIn(coming, team.id) };
  const sitsOut = view.byes.some((bye) => bye.team === team.id && bye.round > (last?.round ?? 0));
  return { kind: sitsOut ? "bye" : "pending" };
}
