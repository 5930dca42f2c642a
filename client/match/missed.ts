import { computed, signal } from "@preact/signals";
import type { Picture, SheetView } from "../sheet/input.ts";
import { pictureOf } from "../sheet/picture.ts";
import { matchResult } from "../sheet/results.ts";
import { text } from "../strings/text.ts";
import type { Local } from "./local.ts";
import { lookUp, type OwnMatch } from "./own-matches.ts";
import type { Change, Snapshot } from "./snapshot.ts";
import { isOwed, recallVisit, recallVisits, type Visit } from "./visits.ts";

const RETRY_MS = 2000;

export type MissedMatch = Pick<OwnMatch, "visit"> & {
  readonly sheet: OwnMatch["sheet"] | Snapshot;
};

const owedBefore = ({ code, matchId }: Snapshot): Visit[] =>
  recallVisits()
    .filter((visit) => isOwed(visit) && visit.code === code && visit.matchId !== matchId)
    .toReversed();

/** This room's earlier matches whose results a rematch has overtaken. Each is shown until it is dismissed. */
export class MissedResults {
  /** Oldest first. */
  private readonly queue = signal<readonly MissedMatch[]>([]);
  readonly first = computed<MissedMatch | undefined>(() => this.queue.value[0]);
  /** The page has just opened, and there may be one to show before the room's own match. */
  readonly looking = signal(false);
  private readonly dismissed = new Set<string>();

  /** `was` is this device's side of the match before, if that was on this page. */
  follow({ state, before, earlier }: Change, was: Local): void {
    if (earlier) return;
    const visit = before?.phase === "over" && recallVisit(before.matchId);
    const reading = visit && visit.playedAs && !was.finalDismissed && !was.askedRematch;
    if (reading) this.add([{ visit, sheet: before }]);
    this.looking.value = !before && owedBefore(state).length > 0;
    void this.fetch(state).then(() => (this.looking.value = false));
  }

  dismiss(): void {
    const [first, ...rest] = this.queue.peek();
    if (first) this.dismissed.add(first.visit.matchId);
    this.queue.value = rest;
  }

  private async fetch(state: Snapshot): Promise<void> {
    try {
      this.add((await lookUp(owedBefore(state))).filter(({ sheet }) => sheet.phase === "over"));
    } catch {
      setTimeout(() => void this.fetch(state), RETRY_MS);
    }
  }

  private add(matches: readonly MissedMatch[]): void {
    const queue = this.queue.peek();
    const isNew = ({ visit: { matchId } }: MissedMatch): boolean =>
      !this.dismissed.has(matchId) && !queue.some(({ visit }) => visit.matchId === matchId);
    this.queue.value = [...queue, ...matches.filter(isNew)];
  }
}

/** The sheet as that match left it. `again` is its last stone, on its way once more. */
export const missedView = ({ visit, sheet }: MissedMatch, again?: Picture): SheetView => ({
  state: sheet,
  picture: again ?? pictureOf(sheet, sheet.end, undefined),
  label: visit.code,
  headline: again ? text.hud.again : text.hud.final,
  status: () => [text.result.earlier],
  news: [matchResult(sheet).title],
  hindrance: "over",
});
