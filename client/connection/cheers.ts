import { endFeat } from "../../shared/analysis/feats.ts";
import { computerPlays } from "../../shared/match/settings.ts";
import type { Cheer } from "../sheet/input.ts";
import { text } from "../strings/text.ts";
import type { Change, Snapshot } from "./snapshot.ts";

/** The cheer for a stone that this device has just seen stop, or for the end that the stone finished. */
export function cheerFor({ state, earlier, rejoined }: Change): Cheer | undefined {
  if (rejoined || earlier?.phase !== "sliding" || state.shot !== earlier.shot + 1) return undefined;
  return cheerSince(earlier, state);
}

/** The cheer for the latest stone, whether or not the stone was seen moving. */
export function cheerSince(earlier: Snapshot, state: Snapshot): Cheer | undefined {
  const { shot: key, lastShot, lastEnd, scoreboard, settings } = state;
  const scored = scoreboard.length > earlier.scoreboard.length;
  const end = scored ? endFeat(scoreboard.at(-1)!, lastEnd!.hammer) : undefined;
  const { feat, team } = lastShot!;
  if (feat) {
    const aside = end?.team === team ? text.cheers.end(end) : undefined;
    return { key, team, title: text.cheers.feats[feat], aside };
  }
  if (!end || computerPlays(settings, end.team)) return undefined;
  return { key, team: end.team, title: text.cheers.end(end) };
}
