/** The words on the cards that follow an end and a match. */
import { openPath } from "../../../shared/analysis/guide.ts";
import { asDefaultName } from "../../../shared/curling/names.ts";
import { otherTeam, type Team, TEAMS } from "../../../shared/curling/stones.ts";
import { CURLS } from "../../../shared/curling/turns.ts";
import { isDrawing } from "../../../shared/match/button-draw.ts";
import { type EndScore, leader, pointsOf, totals } from "../../../shared/match/scoring.ts";
import { iceOf } from "../../../shared/match/settings.ts";
import type { MatchView } from "../../../shared/protocol/match-view.ts";
import { text } from "../../strings/text.ts";
import { endBegun, lastColumn, nameOf, ownWordFor } from "../match-state.ts";
import { drawReadings } from "./button-draw.ts";

export interface Result {
  readonly title: string;
  readonly body: string;
  /** The team that scored or won. */
  readonly team?: Team;
}

/** `hammer` is the team that had the hammer in that end, if that is known yet. */
export function endResult(state: MatchView, end: number, hammer: Team | undefined): Result {
  if (end === 0) return hammerResult(state);
  const score = state.scoreboard[end - 1]!;
  const scorer = leader(score);
  const verb = hammer && scorer !== hammer ? text.result.steals : text.result.scores;
  const title = scorer ? verb(nameOf(state, scorer), pointsOf(score, scorer)) : text.result.blank;

  const sentences = [standing(state, totals(state.scoreboard.slice(0, end)), end)];
  const latest = end === state.end - 1 && state.phase !== "over";
  if (latest && isDrawing(state)) sentences.push(text.buttonDraw.next);
  else if (latest) {
    const news = state.hammer === hammer ? text.result.keepsHammer : text.result.getsHammer;
    if (end >= state.settings.ends) sentences.push(text.result.extraEnd);
    if (endBegun(state)) sentences.push(text.result.underWay(state.end));
    else if (state.phase === "deciding")
      sentences.push(text.decision.chooses(nameOf(state, state.turnTeam)));
    else if (state.powerPlay)
      sentences.push(`${text.decision.powerPlay(nameOf(state, state.hammer))}.`);
    else sentences.push(news(nameOf(state, state.hammer)));
  }
  return { title, team: scorer, body: sentences.join(" ") };
}

/** A line for each result that came between the last that was `seen` and `end`. */
export function resultsBetween(state: MatchView, seen: number, end: number): string[] {
  const drawn = seen < 0 && end > 0 && state.buttonDraw?.purpose === "hammer";
  const ends = Array.from({ length: end }, (_, at) => at).filter(
    (each) => each > seen && each >= state.firstEnd,
  );
  return [...(drawn ? [0] : []), ...ends].map((each) =>
    text.team.says(text.hud.end(each), endResult(state, each, undefined).title),
  );
}

function hammerResult(state: MatchView): Result {
  const team = state.buttonDraw!.winner as Team;
  const [wins, choice] = [text.buttonDraw.winsHammer, text.buttonDraw.winsChoice];
  const title = (state.settings.rules === "doubles" ? choice : wins)(nameOf(state, team));
  return { title, team, body: drawReadings(state) };
}

export function matchResult(state: MatchView): Result {
  const { winner, finish } = state;
  const total = totals(state.scoreboard);
  const lines = TEAMS.map((team) => {
    const ends = [
      ...state.scoreboard.map((score) => pointsOf(score, team)),
      ...unplayedEnds(state).map(() => text.hud.unplayed),
    ];
    return text.result.line(nameOf(state, team), ends, pointsOf(total, team));
  });
  const body = [howItEnded(state), ...lines, describeConditions(state)].filter(Boolean).join("\n");
  if (!winner)
    return { title: finish === "void" ? text.result.void : text.result.inProgress, body };
  const name = nameOf(state, winner);
  return {
    title:
      leader(total) === winner
        ? text.result.wins(name, ...pointsFrom(total, winner))
        : text.result.winsAnyway(name),
    team: winner,
    body,
  };
}

/** What unknown ice turned out to be, as a 7 at the tee would show it. */
function describeConditions(state: MatchView): string {
  if (state.phase !== "over" || !state.conditions) return "";
  const { flaw } = state.conditions;
  const ice = { ...iceOf(state), patches: undefined };
  const [cw, ccw] = CURLS.map((curl) =>
    openPath(ice, { broom: { x: 0, y: 0 }, speed: ice.speeds["7"], curl }).at(-1)!,
  );
  const even = text.ice.revealed(cw!.y, cw!.x, -ccw!.x);
  return flaw ? `${even} ${text.ice.flaw(flaw)}` : even;
}

/** How a match was cut short. It is empty for a match that was played to its end, or is not over. */
export function howItEnded(state: MatchView): string {
  const { winner, finish, lapse, lapseTeam, concededBy } = state;
  const words = text.result;
  const why = lapse && words.lapses[lapse](lapseTeam ? nameOf(state, lapseTeam) : "");
  if (finish === "void" && state.event) return lapse ? text.event.nobodyCame : text.event.redrawn;
  if (finish === "void") return `${why} ${words.unrated}`.trim();
  if (finish === "awarded") return why || words.awarded;
  if (finish === "played" && isDrawing(state))
    return `${text.buttonDraw.title}. ${drawReadings(state)}`;
  if (finish === "" || finish === "played") return "";
  const loser = nameOf(state, otherTeam(winner as Team));
  const named = concededBy && ownWordFor(concededBy) !== loser && !asDefaultName(concededBy);
  return `${words[finish](loser)} ${named ? words.concededBy(ownWordFor(concededBy)) : why}`.trim();
}

/** The ends that a finished match did not get to score. */
export function unplayedEnds(state: MatchView): number[] {
  const { phase, scoreboard } = state;
  const count = phase === "over" ? lastColumn(state) - scoreboard.length : 0;
  return Array.from({ length: count }, (_, index) => scoreboard.length + 1 + index);
}

function standing(state: MatchView, total: EndScore, ends: number): string {
  const ahead = leader(total);
  if (!ahead) return text.result.level(total.team1, ends);
  return text.result.leads(nameOf(state, ahead), ...pointsFrom(total, ahead), ends);
}

const pointsFrom = (score: EndScore, team: Team): [own: number, other: number] => [
  pointsOf(score, team),
  pointsOf(score, otherTeam(team)),
];
