import { type ReadonlySignal, untracked } from "@preact/signals";
import { amendVisit, recallVisit } from "../../common/matches/visits.ts";
import type { Snapshot } from "../../connection/snapshot.ts";
import type { View } from "../../connection/view.ts";
import { pageEffect } from "../../device/page-life.ts";
import { visible } from "../../device/preferences.ts";
import { matchBegun } from "../../sheet/match-state.ts";
import type { Arrival } from "./arrival.ts";
import type { MissedMatch, MissedResults } from "./missed.ts";
import type { SeeAgain } from "./see-again.ts";

interface Shown {
  readonly view: ReadonlySignal<View | undefined>;
  readonly missed: MissedResults;
  readonly again: SeeAgain;
}

/** Notes what has been on the screen, and shows a player who is back the stone that they missed. */
export function catchUp({ view, missed, again }: Shown, arrival: Arrival): void {
  /** What is being watched: an earlier match, or the id of the session that follows the room's own match. */
  let watched: MissedMatch | string | undefined;

  function lookBack(match: MissedMatch): void {
    if (watched === match) return;
    watched = match;
    const { visit, sheet } = match;
    again.stop();
    if (sheet.shot > (recallVisit(visit.matchId) ?? visit).seenShot)
      again.play(sheet).catch(() => {});
    amendVisit(visit.matchId, { told: true, unfinished: false, seenShot: sheet.shot });
  }

  function watch(state: Snapshot, final: boolean): void {
    const { sessionId, shot, phase } = state;
    const back = watched !== sessionId;
    if (typeof watched === "object") again.stop();
    watched = sessionId;
    if (back && shot > arrival.visit.seenShot && phase !== "sliding")
      again.play(state, arrival.visit.seenShot).catch(() => {});
    // A stone that was seen to leave the hack has not been missed.
    arrival.save({ seenShot: shot + Number(phase === "sliding"), ...(final && { told: true }) });
  }

  pageEffect(() => {
    const [shown, earlier, seen] = [view.value, missed.first.value, visible.value];
    if (!shown || shown.state.matchId !== arrival.visit?.matchId) return;
    const { state, panel } = shown;
    untracked(() => {
      arrival.save({ unfinished: (matchBegun(state) || state.locked) && state.phase !== "over" });
      if (!seen) watched = undefined;
      else if (panel.kind === "missed") lookBack(earlier!);
      else watch(state, panel.kind === "final");
    });
  });
}
