/** Copies a match into the synced state. Colyseus sends only the fields that differ. */
import { isDeepStrictEqual } from "node:util";
import type { ArraySchema } from "@colyseus/schema";
import { type Highlight, highlightOf, latestFeat } from "../../shared/analysis/feats.ts";
import type { Aimed } from "../../shared/curling/calls.ts";
import { sameStone, type Stone, type StoneId, stoneOf } from "../../shared/curling/stones.ts";
import type { Conditions } from "../../shared/ice/conditions.ts";
import type { ButtonDraw } from "../../shared/match/button-draw.ts";
import type { FinishedEnd, Match, Shot } from "../../shared/match/match.ts";
import { choicesOf } from "../../shared/match/objections.ts";
import { PLAIN_OPTIONS } from "../../shared/match/options.ts";
import { policyOf } from "../../shared/match/policy.ts";
import { formatOf } from "../../shared/match/presets.ts";
import { conditionsOf, iceOf } from "../../shared/match/settings.ts";
import { outlineOf } from "../../shared/protocol/outline.ts";
import * as Synced from "../../shared/protocol/state.ts";
import type { LiveMatch } from "../match/live-match.ts";
import type { PreviousMatch } from "../match/previous.ts";
import type { ThrowRunner } from "../match/throw-runner.ts";
import { clearSweeping, publishSweeping } from "./publish-sweeping.ts";
import type { Pause, Umpire } from "./umpire.ts";

/** The only writer of the match's part of the state. */
export class Publisher {
  /** The latest since the room was loaded. */
  highlight: Highlight | undefined;
  private shown: Match | undefined;
  private motion: { readonly runner: ThrowRunner; publish(): void } | undefined;

  constructor(private readonly state: Synced.CurlingState) {}

  publish(live: LiveMatch, umpire?: Umpire): void {
    const { id, match, runner, moments } = live;
    const { state, motion } = this;
    const { matchId, ratingChange } = state;
    if (this.shown && id !== matchId)
      this.publishPrevious({ matchId, match: this.shown, ratingChange });
    if (match !== this.shown) {
      publishMatch(state, match, this.shown);
      publishConditions(state, live.revealed ?? conditionsOf(match));
    }
    if (state.lastShot && match.lastShot !== this.shown?.lastShot && match.phase !== "sliding") {
      const feat = (state.lastShot.feat = latestFeat(moments));
      if (this.shown) this.highlight = highlightOf(moments.at(-1)!, feat) ?? this.highlight;
    }
    this.shown = match;
    state.matchId = id;
    state.phase = umpire?.paused ? "paused" : match.phase;
    publishPause(state, umpire?.wait);

    if (runner && runner !== motion?.runner)
      this.motion = { runner, publish: motionPublisher(state, runner, match) };
    if (runner) return this.publishMotion();
    if (match.phase === "sliding" || !motion) return;
    state.clock = Math.round(motion.runner.clock);
    this.motion = undefined;
    clearSweeping(state);
  }

  publishMotion(): void {
    this.motion!.publish();
  }

  publishPrevious({ matchId, match, ratingChange = 0 }: PreviousMatch): void {
    const { winner, finish, lapse, lapseTeam, teams } = outlineOf(match);
    const facts = { matchId, winner, finish, lapse, lapseTeam, ratingChange };
    const previous = (this.state.previous = new Synced.PreviousState(facts));
    for (const team of teams)
      previous.teams.push(new Synced.TeamState({ ...team, wantsRematch: false }));
    previous.scoreboard.push(...match.scoreboard.map((end) => new Synced.EndScoreState(end)));
  }
}

function publishConditions(state: Synced.CurlingState, conditions: Conditions | undefined): void {
  if (!isDeepStrictEqual(conditions, state.conditions?.toJSON()))
    state.conditions = conditions && new Synced.ConditionsState(conditions);
}

function publishPause(state: Synced.CurlingState, wait: Pause | undefined): void {
  if (!wait) return void (state.pause &&= undefined);
  const { team, closedBy, unseen, choices } = wait;
  const pause = { team, seconds: Math.ceil(wait.left / 1000), closedBy, unseen };
  if (isDeepStrictEqual({ ...pause, choices }, state.pause?.toJSON())) return;
  state.pause = new Synced.PauseState(pause);
  state.pause.choices.push(...choices);
}

/** `shown` is the match that was published last. Parts that it shares are not sent again. */
function publishMatch(state: Synced.CurlingState, match: Match, shown?: Match): void {
  const { turnTeam, scoreboard, lastShot, lastEnd, buttonDraw } = match;
  const { pace, listed = false, rated = false, computer } = match.settings;
  const { clock, firstHammer, tiebreak } = { ...PLAIN_OPTIONS, ...match.settings };
  const { teams, choices, phase, ...facts } = outlineOf(match);
  state.assign(facts);
  if (policyOf(match).rating && phase !== "over") state.ratingChange = 0;
  state.settings.assign({
    ...formatOf(match.settings),
    pace,
    listed,
    rated,
    clock,
    firstHammer,
    tiebreak,
  });
  if (computer !== shown?.settings.computer) {
    state.settings.computer =
      computer && new Synced.ComputerState({ ...computer, team: String(computer.team) });
  }
  // A call is for one stone.
  if (phase !== "aiming" || turnTeam !== shown?.turnTeam || match.settings !== shown.settings)
    state.aim = undefined;

  teams.forEach((team, index) => {
    if (state.teams.length === index)
      state.teams.push(new Synced.TeamState().assign({ wantsRematch: false }));
    state.teams[index]!.assign(team);
  });

  publishList(state.choices, choices, shown ? choicesOf(shown) : [], (choice) => choice);
  const scored = shown?.scoreboard ?? [];
  publishList(state.scoreboard, scoreboard, scored, (score) => new Synced.EndScoreState(score));
  if (lastEnd !== shown?.lastEnd) state.lastEnd = lastEnd && endState(lastEnd);
  if (buttonDraw !== shown?.buttonDraw) state.buttonDraw = buttonDraw && drawState(buttonDraw);
  // A team may be named while stones move, and then they are not this function's to place.
  if (phase === "sliding" && shown?.phase === "sliding") return;
  if (lastShot !== shown?.lastShot) state.lastShot = lastShot && shotState(lastShot);
  publishStones(state.stones, match.stones);
}

export function publishAim(
  state: Synced.CurlingState,
  by: number,
  { broom, weight, curl }: Aimed,
  intent = "",
): void {
  state.aim ??= new Synced.AimState();
  state.aim.assign({ by, weight, curl, intent }).broom.assign(broom);
}

/**
 * Returns a function that publishes what has changed since it was last called. It runs for every
 * frame, so it holds on to each stone's synced twin, and passes over those that are at rest.
 */
function motionPublisher(state: Synced.CurlingState, slide: ThrowRunner, match: Match): () => void {
  const known = match.settings.sweeping && iceOf(match);
  const shot = state.lastShot!;
  publishStones(state.stones, slide.stones);
  const twins = slide.stones.map((stone) => ({
    stone,
    synced: state.stones.find((each) => sameStone(each as StoneId, stone))!,
    x: stone.x,
    y: stone.y,
  }));
  let out = 0;

  return () => {
    state.clock = Math.round(slide.clock);
    shot.hogToHog = slide.hogToHog;
    if (known) publishSweeping(state, slide, known);
    for (const twin of twins) {
      const { stone, synced } = twin;
      if (stone.x === twin.x && stone.y === twin.y) continue;
      synced.x = twin.x = stone.x;
      synced.y = twin.y = stone.y;
      synced.angle = stone.angle;
    }
    if (out === slide.out.length) return;
    shot.out.push(...slide.out.slice(out).map((stone) => new Synced.OutStoneState(stone)));
    out = slide.out.length;
    publishStones(state.stones, slide.stones);
  };
}

function shotState({ call, miss, out, violation, ...facts }: Shot): Synced.ShotState {
  const { team, n, by, hogToHog, timedOut } = facts;
  const shot = new Synced.ShotState({ team, n, by, hogToHog, timedOut });
  shot.call.assign({ speed: call.speed, curl: call.curl });
  shot.call.broom.assign(call.broom);
  shot.out.push(...out.map((stone) => new Synced.OutStoneState(stone)));
  if (miss) shot.miss = new Synced.MissState(miss);
  if (violation) {
    const { rule, restored } = violation;
    shot.violation = new Synced.ViolationState({ rule, restored });
    publishStones(shot.violation.before, violation.before);
    publishStones(shot.violation.after, violation.after);
  }
  return shot;
}

function endState({ hammer, stones }: FinishedEnd): Synced.FinishedEndState {
  const end = new Synced.FinishedEndState({ hammer });
  publishStones(end.stones, stones);
  return end;
}

function drawState({
  purpose,
  throws,
  winner = 0,
  byLot = false,
}: ButtonDraw): Synced.ButtonDrawState {
  const draw = new Synced.ButtonDrawState({ purpose, winner, byLot });
  draw.throws.push(...throws.map((stone) => new Synced.MeasuredState(stone)));
  return draw;
}

/** Keeps the items with which both lists start. */
function publishList<Item, State>(
  synced: ArraySchema<State>,
  items: readonly Item[],
  shown: readonly Item[],
  stateOf: (item: Item) => State,
): void {
  const firstChange = shown.findIndex((item, index) => item !== items[index]);
  const kept = firstChange < 0 ? shown.length : firstChange;
  while (synced.length > kept) synced.pop();
  synced.push(...items.slice(kept).map(stateOf));
}

/** Updates stones in place, so that a client's callbacks see one object for a stone's whole life. */
function publishStones(synced: ArraySchema<Synced.StoneState>, stones: readonly Stone[]): void {
  for (let index = synced.length - 1; index >= 0; index--) {
    const id = synced[index] as StoneId;
    if (!stones.some((stone) => sameStone(stone, id))) synced.splice(index, 1);
  }
  for (const stone of stones) {
    const known = synced.find((each) => sameStone(each as StoneId, stone));
    if (known) known.assign(stoneOf(stone));
    else synced.push(new Synced.StoneState(stoneOf(stone)));
  }
}
