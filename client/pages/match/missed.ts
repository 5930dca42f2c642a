import { computed, signal } from "@preact/signals";
import { keepTrying } from "../../../shared/clock.ts";
import { lookUp, type OwnMatch } from "../../common/matches/own-matches.ts";
import { isOwed, recallVisit, recallVisits, type Visit } from "../../common/matches/visits.ts";
import type { Local } from "../../connection/own-side.ts";
import type { Change, Snapshot } from "../../connection/snapshot.ts";
import { thisPage } from "../../device/page-life.ts";
import type { Picture, SheetView } from "../../sheet/input.ts";
import { pictureOf } from "../../sheet/picture.ts";
import { matchResult } from "../../sheet/words/results.ts";
import { text } from "../../strings/text.ts";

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
  /** The page has just opened, and there may be a missed result to show before the room's own match. */
  readonly looking = signal(false);
  private readonly dismissed = new Set<string>();

  /** `was` is this device's local state in the previous match, if that was on this page. */
  follow({ state, before, earlier }: Change, was: Local): void {
    if (earlier) return;
    const visit = before?.phase === "over" && recallVisit(before.matchId);
    const reading = visit && visit.playedAs && !was.finalDismissed && !was.askedRematch;
    if (reading) this.add([{ visit, sheet: before }]);
    this.looking.value = !before && owedBefore(state).length > 0;
    // The room's own match waits only for the first try.
    const fetch = (): Promise<void> =>
      this.fetch(state).finally(() => (this.looking.value = false));
    void keepTrying(fetch, { every: 2000, wanted: thisPage() });
  }

  dismiss(): void {
    const [first, ...rest] = this.queue.peek();
    if (first) this.dismissed.add(first.visit.matchId);
    this.queue.value = rest;
  }

  private async fetch(state: Snapshot): Promise<void> {
    this.add((await lookUp(owedBefore(state))).filter(({ sheet }) => sheet.phase === "over"));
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
