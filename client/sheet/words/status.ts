/** The HUD's words, as far as they follow from the match alone. */
import { asDefaultName, givenName } from "../../../shared/curling/names.ts";
import { distanceToTee, touchesHouse } from "../../../shared/curling/sheet.ts";
import { TEAMS } from "../../../shared/curling/stones.ts";
import { isDrawing } from "../../../shared/match/button-draw.ts";
import { protectionHolds } from "../../../shared/match/judging.ts";
import type { Shot } from "../../../shared/match/match.ts";
import { formatOf, presetOf } from "../../../shared/match/presets.ts";
import { rulesOf } from "../../../shared/match/rule-sets.ts";
import { iceOf } from "../../../shared/match/settings.ts";
import { POSITIONS } from "../../../shared/match/skill/rink-terms.ts";
import type { MatchView } from "../../../shared/protocol/match-view.ts";
import { text } from "../../strings/text.ts";
import { type Aim, aimedOn } from "../aim.ts";
import type { SheetView, Subject } from "../input.ts";
import {
  endBegun,
  holdsHammer,
  matchBegun,
  nameOf,
  ownWordFor,
  shortNameOf,
  teamOf,
  thrownIn,
} from "../match-state.ts";
import { describeDraw } from "./button-draw.ts";
import {
  describeCall,
  describeFate,
  describeIce,
  describeMiss,
  describeTimeOut,
} from "./shot-words.ts";

/** Whose turn it is, or what is going on instead. */
export function headlineOf({ state, picture }: Subject): string {
  if (!picture.live && picture.end === 0) return text.buttonDraw.measured;
  if (!picture.live) return text.hud.scored(picture.end);
  if (picture.suspense) return text.hud.measure;
  if (state.phase === "over") return text.hud.final;
  if (state.phase === "sliding") return text.hud.sliding;
  return text.hud[state.phase === "deciding" ? "toDecide" : "toThrow"](
    shortNameOf(state, state.turnTeam),
  );
}

/** What the people in a room add to the status. */
interface RoomWords {
  /** Phrases shown under an end that has been scored. */
  readonly meanwhile?: string[];
  /** Why play is held up, which is then all that is said between throws. */
  readonly holdUp?: string[];
  /** Who is absent. This comes first, so that a narrow screen has room for it. */
  readonly absence?: string[];
  readonly thrower?: string[];
  readonly last?: string[];
}

export function statusOf(
  view: Subject & Pick<SheetView, "reviewedEnd">,
  room: RoomWords = {},
): string[] {
  const { state, picture } = view;
  const { inspected } = picture;
  if (picture.suspense) return [text.status.level];
  if (picture.measuring) return describeMeasure(view);
  if (inspected) {
    const [team, by] = [nameOf(state, inspected.team), throwerName(view, inspected)];
    return [
      text.status.stone(team, inspected.n),
      ...(inspected.timedOut ? [text.clock.ranOut] : by === team ? [] : [by]),
      describeCall(iceOf(state), inspected.call, view.fewWeights),
      ...(view.fewWeights ? [] : [text.status.broom(inspected.call.broom.x)]),
      ...describeMiss(inspected, view.fewWeights),
      ...describeFate(state, inspected),
    ];
  }
  if (picture.sliding) return describeShot(view, picture.sliding);
  return [...(view.reviewedEnd ? [] : describeTimeOut(state)), ...betweenThrows(view, room)];
}

function betweenThrows(view: Subject & Pick<SheetView, "reviewedEnd">, room: RoomWords): string[] {
  const { meanwhile = [], holdUp, absence = [], thrower = [], last = [] } = room;
  const { state, picture } = view;
  const { linedUp } = picture;
  const fate = describeFate(state, state.lastShot);
  if (!picture.live || state.phase === "over") {
    const justEnded = picture.end === state.scoreboard.length && !view.reviewedEnd;
    return [...(justEnded ? fate : []), ...meanwhile, text.status.tapTrail];
  }
  if (holdUp) return holdUp;
  if (picture.drawn) return [...describeDraw(state), ...absence, ...thrower, ...last];
  if (state.phase === "deciding") {
    const { opening, tick } = text.decision.aboutChoice;
    return [...(endBegun(state) ? [...fate, tick] : [opening]), ...absence, ...last];
  }
  if (linedUp?.intent) {
    return [
      text.computer.calls(nameOf(state, state.turnTeam), linedUp.intent),
      describeCall(iceOf(state), linedUp, view.fewWeights),
    ];
  }
  if (picture.violation?.restored) return fate;
  const [{ computer }, { tour }] = [state.settings, state];
  const hammer = state.powerPlay ? text.decision.powerPlay : text.status.hammer;
  return [
    ...absence,
    ...describeCurler(state),
    ...(endBegun(state)
      ? [...(fate.length > 0 ? fate : describeLastMiss(view)), describeLie(view)]
      : [hammer(nameOf(state, state.hammer))]),
    ...(matchBegun(state) || tour ? [] : describeSettings(state)),
    ...(computer && !matchBegun(state) && !tour
      ? [text.computer.level(text.computer.levels[computer.level])]
      : []),
    ...thrower,
    ...describeProtection(state),
    ...last,
  ];
}

/** On the Tour, whose stone is next. */
function describeCurler({ tour, turnTeam }: MatchView): string[] {
  if (!tour) return [];
  const { place } = tour.thrower;
  const { name } = tour.rinks[turnTeam - 1]!.curlers[place]!;
  return [text.tourGame.throws(givenName(name), POSITIONS[place]!)];
}

/** A preset's name already says what is in its format. */
export function describeSettings({ settings }: Pick<MatchView, "settings">): string[] {
  const format = formatOf(settings);
  const rest = Object.entries(settings).filter(([name]) => !presetOf(format) || !(name in format));
  return text.settings.unusual(Object.fromEntries(rest));
}

export function describeBroom(
  { state, fewWeights }: Subject,
  aim: Aim | undefined | false,
): string[] {
  if (!aim || fewWeights) return [];
  const aimed = aimedOn(iceOf(state), aim);
  return [text.status.broom(aimed.broom.x), describeIce(aimed, state.stones)];
}

export const describeEnd = (state: MatchView): string =>
  isDrawing(state) ? text.buttonDraw.title : text.hud.end(state.end);

/** The line score, stones and hammer, for screen readers. */
export function spokenScoreOf({ state, hidesHammer, caption }: SheetView): string {
  if (caption) return [caption.title, ...caption.lines].join(". ").replaceAll("..", ".");
  const teams = TEAMS.map((team) => {
    const { name, total, stonesRemaining } = teamOf(state, team);
    const hammer = !hidesHammer && holdsHammer(state, team);
    return text.hud.spokenTeam(name, total, stonesRemaining, hammer);
  });
  return [`${describeEnd(state)}.`, ...teams].join(" ");
}

/** Describes a shot. Its hog-to-hog time is included while it slides, until a stone goes out. */
export function describeShot(view: Subject, shot: Shot): string[] {
  const timed =
    !view.fewWeights && shot === view.picture.sliding && shot.hogToHog > 0 && shot.out.length === 0;
  return [
    shot.timedOut ? text.clock.ranOut : throwerName(view, shot),
    describeCall(iceOf(view.state), shot.call, view.fewWeights),
    ...describeMiss(shot, view.fewWeights),
    ...(timed ? [text.status.hogToHog(shot.hogToHog)] : describeFate(view.state, shot)),
  ];
}

/** The thrower's own name, if they have taken one or share the team. Otherwise the team's name is enough. */
export function throwerName(
  { state, sharedTeams }: Omit<Subject, "picture">,
  { team, by }: Pick<Shot, "team" | "by">,
): string {
  const telling = by !== "" && (!asDefaultName(by) || sharedTeams?.includes(team));
  return telling ? ownWordFor(by) : nameOf(state, team);
}

function describeMeasure(view: Subject): string[] {
  const { state, picture } = view;
  const contested = new Set(picture.close.map((stone) => stone.team)).size > 1;
  const readings = picture.close.map((stone) => {
    const reading = text.measure.stone(shortNameOf(state, stone.team), distanceToTee(stone));
    if (!touchesHouse(stone)) return `${reading}, ${text.measure.misses}`;
    return contested ? reading : `${reading}, ${text.measure.bites}`;
  });
  const further = picture.counters.some((stone) => !picture.close.includes(stone));
  return [...(further ? [text.measure.further] : []), ...readings, describeLie(view)];
}

function describeLastMiss(view: Subject): string[] {
  const shot = view.state.lastShot;
  return shot
    ? describeMiss(shot, view.fewWeights).map((words) =>
        text.team.says(throwerName(view, shot), words),
      )
    : [];
}

/** Describes a ban on all takeouts. The guard zone needs no words, since it is marked on the ice. */
function describeProtection(state: MatchView): string[] {
  const rules = rulesOf(state);
  const holds = rules.protection?.of === "everyStone" && protectionHolds(rules, thrownIn(state));
  return holds ? [text.status.noTakeouts(rules.protection!.throws + 1)] : [];
}

export function describeLie({ state, picture }: Subject): string {
  const [best] = picture.counters;
  if (best) return text.status.lies(nameOf(state, best.team), picture.counters.length);
  return picture.stones.some(touchesHouse) ? text.status.level : text.status.emptyHouse;
}
