import { teamIn, type Bonspiel, type Game } from "../../shared/bonspiel/bonspiel.ts";
import { isTimed } from "../../shared/match/settings.ts";
import { FORFEIT_MS } from "../../shared/protocol/events.ts";
import type { Tidings } from "../../shared/protocol/push.ts";
import { openOnlyIn } from "./games.ts";

/**
 * In ms, the time in which an open page takes its player to the game, who then needs no telling. It is
 * longer for one who is looking at the result of their last.
 */
const TO_ARRIVE = { waiting: 4000, justFinished: 13_000 } as const;

export const stampOfCall = ({ venue }: Pick<Game, "venue">): string => `${venue!.matchId} called`;

/** The news of the games that a change from `before` has called. */
export function callsIn(event: Bonspiel, before: Bonspiel) {
  const finished = new Set(openOnlyIn(before, event).flatMap(({ teams }) => teams));
  return openOnlyIn(event, before).map(({ teams, venue }) => ({
    code: venue!.code,
    stamp: stampOfCall({ venue }),
    tidings: {
      kind: "called",
      name: event.name,
      lasts: isTimed(event.settings) ? FORFEIT_MS : undefined,
      end: 0,
      teams: teams.map((id) => ({ name: teamIn(event, id).name, total: 0 })),
    } satisfies Tidings,
    audience: new Map(
      event.players
        .filter(({ team }) => teams.includes(team))
        .map(({ device, team }) => [
          device,
          TO_ARRIVE[finished.has(team) ? "justFinished" : "waiting"],
        ]),
    ),
  }));
}
