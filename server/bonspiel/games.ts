/** The matches in which an event's games are played. */
import { type Bonspiel, type Game, isOpen, teamIn } from "../../shared/bonspiel/bonspiel.ts";
import { winnerOf } from "../../shared/bonspiel/draw.ts";
import { callGames } from "../../shared/bonspiel/play.ts";
import { byTeam } from "../../shared/curling/teams.ts";
import type { Settings } from "../../shared/match/settings-schema.ts";
import { changed, isTimed } from "../../shared/match/settings.ts";
import type { MatchHeader } from "../../shared/record/record.ts";
import { newHeader, newMatchId } from "../matches/create.ts";
import { newGameCode } from "../process/secrets.ts";
import { withFixtures } from "./league.ts";
import type { Upshot } from "./store.ts";

function computerIn(event: Bonspiel, game: Game): Settings["computer"] {
  const [level, level2] = game.teams.map((id) => teamIn(event, id).computer);
  if (level && level2) return { team: "both", level, ...(level2 !== level && { level2 }) };
  return level ? { team: 1, level } : level2 && { team: 2, level: level2 };
}

function headerFor(event: Bonspiel, game: Game): MatchHeader {
  // In a Page playoff the higher seed, which is Team 1, has earned first hammer.
  const seeded = event.playoff === "page" && game.slot;
  const settings = changed(event.settings, {
    computer: computerIn(event, game),
    firstHammer: seeded ? "lot" : undefined,
  });
  const header = newHeader(settings, {
    event: { id: event.id, game: game.id },
    badges: byTeam((team) => ({ name: teamIn(event, game.teams[team - 1]!).name, crest: "" })),
    ...(seeded && { hammer: 1 }),
  });
  return { ...header, id: game.venue!.matchId };
}

/** Whether a team that does not come to its game forfeits. In a league no forfeit is automatic. */
export const forfeits = ({ settings, schedule }: Bonspiel): boolean =>
  isTimed(settings) && !schedule;

/** The games that go on with nobody there: those on the clock, and those between computers. */
export const hostedGames = (event: Bonspiel): Game[] =>
  event.games.filter(
    (game) =>
      isOpen(game) &&
      !event.paused &&
      !game.waited &&
      (forfeits(event) || computerIn(event, game)?.team === "both"),
  );

/** The open games of `event` whose matches are not open in `other`. */
export function openOnlyIn(event: Bonspiel, other: Bonspiel): Game[] {
  const both = new Set(other.games.filter(isOpen).map(({ venue }) => venue!.matchId));
  return event.games.filter((game) => isOpen(game) && !both.has(game.venue!.matchId));
}

/** Calls the games that a change from `before` has made due. */
export function withGamesCalled(before: Bonspiel, after: Bonspiel): [Bonspiel, Upshot] {
  const now = Date.now();
  const dated = {
    ...withFixtures(after, now),
    endedAt: winnerOf(after) ? (after.endedAt ?? now) : undefined,
  };
  const event = callGames(dated, () => ({
    code: newGameCode(),
    matchId: newMatchId(),
  }));
  const called = openOnlyIn(event, before).map((game) => ({
    code: game.venue!.code,
    header: headerFor(event, game),
  }));
  const closed = openOnlyIn(before, event).map(({ venue }) => venue!.matchId);
  const dropped = closed.filter((id) => !event.games.some(({ venue }) => venue?.matchId === id));
  return [event, { called, closed, dropped, hosted: hostedGames(event).length > 0 }];
}
