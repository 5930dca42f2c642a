import { sharedIn } from "../../../shared/analysis/coaching.ts";
import { latestFeat } from "../../../shared/analysis/feats.ts";
import type { Match } from "../../../shared/match/match.ts";
import type { LinedUp } from "../../../shared/protocol/room-view.ts";
import { endOf, type Timeline } from "../../../shared/record/timeline.ts";
import type { SheetView } from "../../sheet/input.ts";
import { stateOf } from "../../sheet/match-state.ts";
import { type Focus, pictureOf } from "../../sheet/picture.ts";
import { previewOf } from "../../sheet/preview.ts";
import { headlineOf, statusOf } from "../../sheet/words/status.ts";
import { text } from "../../strings/text.ts";

/** Where a replay stands. */
export interface Cursor extends Focus {
  /** How many throws have been shown. */
  readonly shot: number;
  /** The next throw is on its way. */
  readonly sliding?: boolean;
  /** The sheet is as it was before the latest throw, with the other choices. */
  readonly pondering?: boolean;
  /** The latest throw was seen to stop, and not jumped to. */
  readonly justStopped?: boolean;
  readonly sharing?: boolean;
}

function matchAt({ moments, match }: Timeline, { shot, sliding, pondering }: Cursor): Match {
  if (sliding) return moments[shot]!.sliding;
  if (pondering) return moments[shot - 1]!.before;
  return moments[shot - 1]?.after ?? moments[0]?.before ?? match;
}

/** `other` is the computer's choice, while pondering. */
export function replayView(timeline: Timeline, cursor: Cursor, other?: LinedUp): SheetView {
  const { shot, sliding, pondering } = cursor;
  const match = matchAt(timeline, cursor);
  const state = stateOf(match);
  // An end's last stone stays on show until the next is thrown.
  const end = sliding || shot === 0 ? match.end : timeline.moments[shot - 1]!.before.end;
  const shots = endOf(timeline, end)!.shots.filter((each) => each.shot < shot);
  const shown = pictureOf(state, end, { shots, stones: match.stones }, cursor);
  // The sheet is as it was before this throw, so what came of it is left unsaid.
  const played = { ...shots.at(-1)!, out: [], miss: undefined, violation: undefined };
  const compared = {
    shots: [played],
    inspected: played,
    linedUp: other,
    preview: other && previewOf(match, other),
  };
  const picture = pondering ? { ...shown, ...compared } : shown;
  const view = { state, picture, sharedTeams: sharedIn(timeline.moments) };
  const feat = cursor.justStopped && latestFeat(timeline.moments.slice(0, shot));
  return {
    ...view,
    cheer: feat ? { key: shot, team: played.team, title: text.cheers.feats[feat] } : undefined,
    watched: true,
    label: state.tour ? text.tourGame.round(state.tour.round) : text.replay.title,
    headline: headlineOf(view),
    status: () => statusOf(view),
  };
}
