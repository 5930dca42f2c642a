/** Works the view out from plain values. */
import { otherTeam, TEAMS } from "../../shared/curling/stones.ts";
import { policyOf } from "../../shared/match/policy.ts";
import { worthMeasuring } from "../../shared/match/scoring.ts";
import { actsFor, seatOf } from "../../shared/protocol/room.ts";
import type { EndRecord } from "../../shared/record/timeline.ts";
import { club } from "../device/club.ts";
import type { Hindrance, Picture } from "../sheet/input.ts";
import { endBegun, matchBegun } from "../sheet/match-state.ts";
import { pictureOf } from "../sheet/picture.ts";
import { endResult, matchResult } from "../sheet/words/results.ts";
import { text } from "../strings/text.ts";
import { type Local, shownEnd } from "./own-side.ts";
import { peopleOn } from "./people.ts";
import { deciding, mySeat, type Snapshot, stoneToSweep } from "./snapshot.ts";
import { headlineFor, statusFor } from "./status.ts";
import type { Panel, View, ViewFacts } from "./view.ts";

interface Extras {
  /** The record of the end on show. */
  readonly record?: EndRecord;
  /** A throw that the ice is showing once more. */
  readonly again?: Picture;
  /** An earlier match's result is waiting to be read. */
  readonly missed?: boolean;
  /** The player has yet to ask for all 15 weights. A match without the guide offers all 15 anyway. */
  readonly fewWeights?: boolean;
}

export function viewOf(state: Snapshot, local: Local, online: boolean, extras: Extras = {}): View {
  const { record, again, missed } = extras;
  const seat = mySeat(state);
  const seated = local.seated || seat !== "watch" || policyOf(state).organised;
  const home = !seated || local.atHome === true;
  const hindrance = again ? "moving" : hindranceOf(state, local, online);
  const usual = panelOf(state, local, home, missed);
  const delivering =
    local.delivering &&
    usual.kind === "controls" &&
    state.settings.delivery === "hand" &&
    (hindrance ?? "sending") === "sending";
  const panel: Panel = delivering ? { kind: "delivery" } : usual;
  const aiming = !hindrance && panel.kind === "controls";
  const picture = pictureOf(state, shownEnd(state, local), record, local);
  const view: ViewFacts = {
    state,
    seat,
    seated,
    panel,
    picture: again ?? { ...pictureFor(state, picture), delivering },
    sweeps: panel.kind === "controls" && online && !again ? stoneToSweep(state) : undefined,
    fewWeights: extras.fewWeights && state.settings.guide,
    caption: local.atHome
      ? { title: club().name || text.appName, lines: [text.home.about] }
      : undefined,
    occasion: occasionOf(state, local, panel),
    cheer: local.cheer,
    ownFeat: local.ownFeat,
    seeingAgain: again !== undefined,
    sharedTeams: TEAMS.filter((team) => peopleOn(state, team).length > 1),
    label: labelOf(state),
    yours: (!hindrance || deciding(state)) && picture.live && !again,
    news: newsOf(state, panel),
    // The hammer is hidden at first, so that nobody picks a team for its hammer.
    hidesHammer: home && !matchBegun(state),
    home,
    menuOpen: panel.kind === "menu",
    reviewedEnd: panel.kind === "review" ? panel.end : undefined,
    hindrance,
    aiming,
    waiting: panel.kind === "controls" && hindrance !== undefined && hindrance !== "sending",
    mayThrow: aiming && !local.steadying,
  };
  return { ...view, headline: headlineFor(view), status: (aim) => statusFor(view, aim) };
}

function labelOf({ event, tour, onDevice, code }: Snapshot): string {
  if (tour) return text.tourGame.round(tour.round);
  return event ? text.event.title : onDevice ? text.device.label : code;
}

function occasionOf(state: Snapshot, { atHome }: Local, { kind }: Panel): View["occasion"] {
  if (atHome && !matchBegun(state)) return "home";
  return state.winner && kind === "final" ? "win" : undefined;
}

function pictureFor(state: Snapshot, picture: Picture): Picture {
  if (!picture.live) return picture;
  if (!state.suspense) return { ...picture, linedUp: state.aim };
  const close = worthMeasuring(state.stones);
  return { ...picture, shot: state.shot + 1, sliding: undefined, suspense: true, close };
}

/** The result of the end or the match whose card has just come up. */
function newsOf(state: Snapshot, panel: Panel): string[] {
  if (panel.kind === "final") return [matchResult(state).title];
  if (panel.kind !== "result") return [];
  const { title, body } = endResult(state, panel.end!, state.lastEnd?.hammer);
  return [title, body];
}

function panelOf(state: Snapshot, local: Local, home: boolean, missed?: boolean): Panel {
  const outdated =
    local.card === "settings"
      ? matchBegun(state) || state.locked
      : local.card === "concede" && state.phase === "over";
  if (local.card && !outdated) return { kind: local.card };
  if (missed) return { kind: "missed" };
  if (local.reviewedEnd) return { kind: "review", end: local.reviewedEnd };
  if (state.phase === "over") return { kind: local.finalDismissed ? "controls" : "final" };
  if (home && !state.locked) return { kind: "home" };
  if (state.pause && mySeat(state) === seatOf(otherTeam(state.pause.team)))
    return { kind: "pause" };
  // An end's result steps aside for a stone to sweep, and comes back.
  if (stoneToSweep(state)) return { kind: "controls" };
  // The choice that opens an end sits on the card of the end before.
  if (local.resultEnd !== undefined && !(deciding(state) && endBegun(state)))
    return { kind: "result", end: local.resultEnd };
  return { kind: deciding(state) ? "decision" : "controls" };
}

function hindranceOf(state: Snapshot, local: Local, online: boolean): Hindrance | undefined {
  const seat = mySeat(state);
  if (state.phase === "over") return "over";
  if (!online) return "offline";
  if (state.phase === "sliding") return "moving";
  if (local.throwing) return "sending";
  if (state.paused || (policyOf(state).reservedSeats && !state.locked)) return "paused";
  if (state.phase === "deciding") return "deciding";
  if (seat === "watch") return "watching";
  return actsFor(seat, state.turnTeam, state.settings) ? undefined : "waiting";
}
