import type { Match } from "../../shared/match/match.ts";
import { endOf, type Timeline } from "../../shared/record/timeline.ts";
import { snapshotOfMatch, type SharedAim } from "../match/snapshot.ts";
import { pictureOf, type View } from "../match/view.ts";
import { text } from "../strings/text.ts";

/** Where a replay stands. */
export interface Cursor {
  /** How many throws have been shown. */
  readonly shot: number;
  /** The next one is on its way. */
  readonly sliding?: boolean;
  /** The sheet is as it was before the latest one, with the other choices. */
  readonly pondering?: boolean;
  readonly inspectedShot?: number;
  readonly measuring?: boolean;
}

function matchAt({ moments, match }: Timeline, { shot, sliding, pondering }: Cursor): Match {
  if (sliding) return moments[shot]!.sliding;
  if (pondering) return moments[shot - 1]!.before;
  return moments[shot - 1]?.after ?? moments[0]?.before ?? match;
}

/** `other` is the computer's choice, while pondering. */
export function replayView(timeline: Timeline, cursor: Cursor, other?: SharedAim): View {
  const { shot, sliding, pondering } = cursor;
  const match = matchAt(timeline, cursor);
  const state = { ...snapshotOfMatch(match, "replay"), code: text.replay.title, aim: other };
  // An end's last stone stays on show until the next is thrown.
  const end = sliding || shot === 0 ? match.end : timeline.moments[shot - 1]!.before.end;
  const shots = endOf(timeline, end)!.shots.filter((each) => each.shot < shot);
  const picture = pictureOf(state, { ...cursor, reviewedEnd: end }, () => ({
    shots,
    stones: match.stones,
  }));
  // The sheet is as it was before this throw, so what came of it is left unsaid.
  const played = { ...shots.at(-1)!, out: [], miss: undefined, violation: undefined };
  return {
    state,
    seat: "watch",
    seated: true,
    panel: { kind: "controls" },
    picture: pondering ? { ...picture, shots: [played], inspected: played } : picture,
    hindrance: sliding ? "moving" : "watching",
    aiming: false,
    mayThrow: false,
    showsHammer: true,
  };
}
