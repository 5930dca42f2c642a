/** An event in words, for its pages and for the big screen. */
import type { Pair } from "../../../shared/bonspiel/bonspiel.ts";
import { allRoundsFor, minutesFor } from "../../../shared/bonspiel/length.ts";
import { type Plan, poolLetter, roundsFor } from "../../../shared/bonspiel/plan.ts";
import type { Stage } from "../../../shared/bonspiel/slots.ts";
import { TEAMS } from "../../../shared/curling/stones.ts";
import { formatOf } from "../../../shared/match/presets.ts";
import type {
  EventGame,
  EventTeam,
  EventView,
  LiveSheet,
} from "../../../shared/protocol/events.ts";
import { isolated } from "../../../shared/strings/direction.ts";
import { describeSettings } from "../../sheet/words/status.ts";
import { dateAndTime } from "../../strings/dates.ts";
import { text } from "../../strings/text.ts";
import { nameFormat } from "../matches/FormatOptions.tsx";
import { isBeingPlayed } from "./next.ts";

const words = text.event;

export const teamName = ({ teams }: EventView, id: string): string =>
  isolated(teams.find((team) => team.id === id)?.name ?? words.unknown);

export const versus = (view: EventView, { teams }: Pick<EventGame, "teams">): string =>
  words.versus(teamName(view, teams[0]), teamName(view, teams[1]));

export const roundName = ({ round, stage }: { round: number; stage?: Stage }): string =>
  stage === "unbeaten" || stage === "oneLoss"
    ? `${words.round(round)} · ${words.stages[stage]}`
    : stage
      ? words.stages[stage]
      : words.round(round);

/** The heading over all of a round's games. */
export const roundTitle = (view: EventView, game: { round: number; stage?: Stage }): string =>
  game.stage === "semi" && view.playoff !== "page" ? words.semis : roundName(game);

export const playersOf = ({ players }: EventTeam): string[] =>
  players.map(({ name }, at) => isolated(name) || words.unnamed(at + 1));

export const sizeOf = ({ size, players }: EventTeam): number => size ?? players.length;

export function describeTeam(team: EventTeam): string {
  if (team.withdrawn) return words.withdrawn;
  if (team.computer) return `${text.computer.name} · ${text.computer.levels[team.computer]}`;
  const size = sizeOf(team);
  if (size === 0) return text.seats.nobody;
  // Beyond two, only the first is named.
  const names = Object.assign(playersOf(team), { length: size });
  return team.players.some(({ name }) => name) ? text.seats.people(names) : words.playerCount(size);
}

export function describeFormat({ format, playoff, schedule, phase, bracket }: EventView): string {
  const playsOff = playoff === "page" && (phase === "entry" || bracket.length > 0);
  const name = [words.formats[format], ...(playsOff ? [words.playoff] : [])].join(" + ");
  return schedule ? `${words.league} · ${name}` : name;
}

export const describeGames = ({ settings }: Pick<Plan, "settings">): string =>
  [
    nameFormat(formatOf(settings)),
    text.settings.ends(settings.ends),
    ...describeSettings({ settings }),
  ].join(" · ");

export const describeLength = (plan: Omit<Plan, "name">, teams: number): string =>
  plan.schedule
    ? words.leagueLength(teams, allRoundsFor(plan, teams))
    : words.length(teams, minutesFor(plan, teams));

export const poolName = (pool: number): string => words.pool(poolLetter(pool));

/** Describes how far the event has come, by the earliest round that is not over. */
export function describeProgress(view: EventView): string {
  if (view.phase === "entry") return words.teamCount(view.teams.length);
  if (view.paused && view.phase === "playing") return text.screen.paused;
  const game = view.games.find(({ result }) => !result);
  if (!game) return words.finished;
  if (game.stage === "oneTwo" || game.stage === "threeFour")
    return `${words.stages.oneTwo}, ${words.stages.threeFour}`;
  return game.stage && game.stage !== "unbeaten" && game.stage !== "oneLoss"
    ? roundTitle(view, game)
    : text.screen.roundOf(game.round, lastRoundBeside(view, game));
}

/** The last round of the table or the bracket that a game is in. */
function lastRoundBeside(view: EventView, { slot }: EventGame): number {
  if (view.format === "schenkel") return roundsFor(view, view.teams.length);
  return (slot ? view.bracket : view.games).at(-1)!.round;
}

/** Who has not come, if anyone. */
export function describeWait(
  view: EventView,
  game: EventGame,
  live?: LiveSheet,
): string | undefined {
  // The room of a game that is waited for closes if nobody is in it.
  const missing = live?.missing ?? (game.waited ? TEAMS : []);
  const late = missing.map((team) => teamName(view, game.teams[team - 1]!));
  if (late.length === 0 || game.result || game.due) return undefined;
  if (game.untold) return words.untold(game.untold.map((team) => teamName(view, team)));
  return live?.forfeitIn ? words.forfeitIn(late, live.forfeitIn) : words.waitingFor(late);
}

export function describeGame(
  view: EventView,
  game: EventGame,
  live?: LiveSheet,
  begun = false,
): string {
  const { result, winner, sheet } = game;
  if (result) {
    const outcome = winner ? words.won(teamName(view, winner)) : words.bothLost;
    const how = result.how === "played" ? result.finish : result.how;
    return how ? `${outcome}, ${words.how[how]}` : outcome;
  }
  if (game.due) {
    const now = isBeingPlayed(live) ? text.hud.end(live!.end) : game.overdue && words.overdue;
    return [dateAndTime(game.due), begun && !isBeingPlayed(live) && words.underWay, now]
      .filter(Boolean)
      .join(" · ");
  }
  if (!sheet) return words.toCome;
  const now = describeWait(view, game, live) ?? (live && text.hud.end(live.end));
  return [words.sheet(sheet), now].filter(Boolean).join(" · ");
}

/** A game that was settled with no end played has no score. */
export function pointsIn({ result }: EventGame, live?: LiveSheet): Pair<number> | undefined {
  if (!result) return live?.points;
  return result.how === "played" || result.points.some(Boolean) ? result.points : undefined;
}
