import type { Effect } from "../../../shared/analysis/effect.ts";
import { DRILL_NAMES, type DrillName } from "../../../shared/analysis/tasks/drills.ts";
import type { ShotName } from "../../../shared/analysis/shot-names.ts";
import type { Task, Verdict } from "../../../shared/analysis/tasks/verdict.ts";
import { type Outcome, type Stone, TEAMS } from "../../../shared/curling/stones.ts";
import { nextStone } from "../../../shared/match/advance.ts";
import { judge } from "../../../shared/match/judging.ts";
import type { Match } from "../../../shared/match/match.ts";
import { hammerIn, type Layout } from "../../../shared/match/practice.ts";
import { rulesOf } from "../../../shared/match/rule-sets.ts";
import type { Hint } from "../../../shared/protocol/api.ts";
import type { EndShot, Timeline } from "../../../shared/record/timeline.ts";
import type { SheetView } from "../../sheet/input.ts";
import { stateOf, teamOf } from "../../sheet/match-state.ts";
import { type Focus, pictureOf } from "../../sheet/picture.ts";
import { describeFate, describeMiss, describePlace, ruleOf } from "../../sheet/words/shot-words.ts";
import { describeBroom, describeLie, describeShot, statusOf } from "../../sheet/words/status.ts";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";

/** The sheet after one change, which Undo takes back. */
export interface Step {
  readonly layout: Layout;
  readonly drill?: DrillName;
  /** While there is a task, the stones cannot be moved. */
  readonly task?: Task;
  /** This step took the place of stones that had been arranged. */
  readonly cleared?: boolean;
  /** The throw that led to this step, and how it went if there is a task. */
  readonly shot?: EndShot;
  readonly effect?: Effect;
  readonly verdict?: Verdict;
  /** That throw was a tick, on which the other team has yet to decide. */
  readonly ticked?: Timeline;
}

export interface Mode extends Focus {
  readonly menuOpen?: boolean;
  /** The part of the menu that is a tap down. */
  readonly list?: "drills" | "manner" | "position" | "themes" | "days";
  /** The card that sets the score, the stones left and the rules. */
  readonly settingUp?: boolean;
  /** The computer's shots for this position, while their card is up. */
  readonly hints?: readonly Hint[];
  /** The stone is to be let go by hand. */
  readonly delivering?: boolean;
  /** The forecast is drawn. */
  readonly showing?: boolean;
  /** The place in the list of the stone that the arrow keys move. */
  readonly held?: number;
  readonly busy?: "throw" | "hint";
  /** The aim is a hint's, and has not been touched since. */
  readonly hinted?: ShotName | "answer";
}

export function practiceView(
  match: Match,
  { layout, drill, task, shot, verdict, ticked }: Step,
  mode: Mode,
  preview: Outcome | undefined,
): SheetView {
  const words = pageText.practice;
  const sliding = match.phase === "sliding";
  // A layout's stones that were thrown still have the turn of their handles.
  const stones = match.stones.map((stone, index) => ({
    ...stone,
    angle: (layout.stones[index] as Partial<Stone>).angle ?? 0,
  }));
  const outline = stateOf(match);
  const teams = TEAMS.map((team) => ({ ...teamOf(outline, team), name: text.hud.colours[team] }));
  const shots = shot && !sliding ? [shot] : [];
  const phase = ticked ? "deciding" : match.phase;
  const state = {
    ...outline,
    phase,
    shot: Number(!sliding),
    teams,
    stones,
    lastShot: match.lastShot ?? shot,
  };
  const picture = {
    ...pictureOf(state, state.end, { shots, stones }, mode),
    preview,
    delivering: mode.delivering && !sliding && !mode.menuOpen,
    held: stones[mode.held ?? -1],
  };
  const aiming =
    !mode.busy &&
    !mode.delivering &&
    !mode.menuOpen &&
    !mode.settingUp &&
    !mode.hints &&
    !verdict &&
    !ticked;

  function status(): string[] {
    if (picture.measuring) return statusOf({ state, picture });
    if (sliding) return describeShot({ state, picture }, match.lastShot!);
    if (mode.busy === "hint") return [words.thinking];
    if (picture.held) return [describePlace(state, picture.held)];
    const foul =
      preview &&
      judge(rulesOf(match), match.thrown, match.stones, nextStone(match), preview).violation;
    if (foul) return [words.wouldBreak[ruleOf(state, foul)]];
    if (mode.hinted) return [mode.hinted === "answer" ? words.answer : words.hinted(mode.hinted)];
    return [
      ...(shot ? describeMiss(shot) : []),
      ...describeFate(state, shot),
      describeLie({ state, picture }),
    ];
  }

  const plain = layout.left === 1 && layout.rules === "classic" && !layout.score;
  const stakes = layout.score
    ? [words.stakes(...layout.score, layout.endsLeft!, text.hud.colours[hammerIn(layout)])]
    : [];
  const caption = drill
    ? {
        title: words.drillTitle(DRILL_NAMES.indexOf(drill) + 1, words.drills[drill][0]),
        lines: [words.drills[drill][1]],
      }
    : {
        title: words.title,
        lines: [plain ? words.about : words.left(layout.rules, layout.left), ...stakes],
      };
  return {
    state,
    menuOpen: mode.menuOpen,
    picture,
    hindrance: sliding ? "moving" : mode.busy === "throw" ? "sending" : undefined,
    aiming,
    mayThrow: aiming,
    sweeps: sliding && layout.sweeping ? "own" : undefined,
    arranging: aiming && !task,
    practice: true,
    caption,
    headline: caption.title,
    status: (aim) => [
      ...status(),
      ...describeBroom({ state, picture }, aiming && !picture.measuring && aim),
    ],
  };
}
