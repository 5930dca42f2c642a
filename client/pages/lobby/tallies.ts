/** This device's figures from each match that it has finished. They are kept here, so they outlast the replays. */
import { type Tally, tallyOf } from "../../../shared/analysis/form.ts";
import { TEAMS } from "../../../shared/curling/stones.ts";
import { seatOf } from "../../../shared/protocol/room.ts";
import { timelineOf } from "../../../shared/record/timeline.ts";
import { recallVisits, type Visit, wasPlayed } from "../../common/matches/visits.ts";
import type { Failed } from "../../device/api.ts";
import { recordOf } from "../../device/records.ts";
import { ownName, recallJson, remember } from "../../device/storage.ts";

/** `id` is its match's, and `at` when that was made. */
type Kept = Tally & { readonly id: string; readonly at: string };

const MOST_KEPT = 150;

const recallTallies = (): Kept[] =>
  ([recallJson("shots") ?? []].flat() as Partial<Kept>[]).filter((each): each is Kept =>
    Boolean(each?.id && each.at && each.shots && each.misses),
  );

const latestFirst = (tallies: readonly Kept[]): Kept[] =>
  tallies.toSorted((a, b) => b.at.localeCompare(a.at));

async function tallyFor({
  matchId,
  playedAs,
  threwAs,
}: Visit): Promise<Kept & { readonly over: boolean }> {
  const { record } = await recordOf(matchId);
  const { moments, match } = timelineOf(record);
  const team = TEAMS.find((each) => seatOf(each) === playedAs)!;
  return {
    id: matchId,
    at: record.createdAt,
    over: match.phase === "over",
    ...tallyOf(moments, team, threwAs ?? ownName()),
  };
}

/** This device's tallies, latest first. `partial` is true if some could not be fetched just now. */
export async function ownTallies(): Promise<{ tallies: Tally[]; partial: boolean }> {
  const known = recallTallies();
  // On one phone for two, there is no telling whose stones were whose.
  const due = recallVisits().filter(
    (visit) =>
      wasPlayed(visit) &&
      visit.playedAs !== "both" &&
      visit.threwAs !== "" &&
      !known.some(({ id }) => id === visit.matchId),
  );
  const [found, unfinished]: [Kept[], Kept[]] = [[], []];
  let partial = false;
  for (const visit of due) {
    if (partial && !visit.onDevice) continue;
    await tallyFor(visit).then(
      ({ over, ...tally }) => (over ? found : unfinished).push(tally),
      (failure: Failed) => (partial ||= failure.passing === true),
    );
  }
  const kept = latestFirst([...known, ...found]).slice(0, MOST_KEPT);
  if (found.length > 0) remember("shots", JSON.stringify(kept));
  return {
    tallies: latestFirst([...kept, ...unfinished]).filter(
      ({ shots }) => Object.keys(shots).length > 0,
    ),
    partial,
  };
}
