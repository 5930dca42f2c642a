/** The throws of a game that are most worth seeing. */
import { featsIn } from "../analysis/feats.ts";
import { MINUTE } from "../clock.ts";
import type { Moment } from "../record/timeline.ts";

/**
 * `feat` and `scoring` are added to the gain in the chances of a shot that is cheered or scores an end. A
 * miss counts for the share `miss` of what it cost.
 */
const WORTH = { feat: 0.15, scoring: 0.05, miss: 0.2 } as const;

/**
 * The throws to show, counted from 1, in order and always including the last. `lengths` are how long each
 * takes to show, in ms.
 */
export function bestMinute(
  moments: readonly Moment[],
  chances: readonly number[],
  lengths: readonly number[],
): number[] {
  const feats = featsIn(moments);
  function worthOf({ before, after }: Moment, at: number): number {
    if (at === moments.length - 1) return Infinity;
    const gain = (before.turnTeam === 1 ? 1 : -1) * (chances[at + 1]! - chances[at]!);
    const scores = after.scoreboard.length > before.scoreboard.length;
    return (
      Math.max(gain, -WORTH.miss * gain) +
      (feats[at] ? WORTH.feat : 0) +
      (scores ? WORTH.scoring : 0)
    );
  }
  const ranked = moments
    .map((moment, at) => ({ at, worth: worthOf(moment, at) }))
    .toSorted((a, b) => b.worth - a.worth);
  const shots: number[] = [];
  let left = MINUTE;
  for (const { at } of ranked) {
    if (shots.length > 0 && lengths[at]! > left) continue;
    shots.push(at + 1);
    left -= lengths[at]!;
  }
  return shots.toSorted((a, b) => a - b);
}
