import { isDrawing, latestTry } from "../../shared/match/button-draw.ts";
import { protectionHolds } from "../../shared/match/judging.ts";
import { rulesOf } from "../../shared/match/rule-sets.ts";
import { counters, worthMeasuring } from "../../shared/match/scoring.ts";
import type { MatchView } from "../../shared/protocol/match-view.ts";
import type { EndRecord } from "../../shared/record/timeline.ts";
import type { Picture } from "./input.ts";
import { endBegun, thrownIn } from "./match-state.ts";

/** What the viewer has chosen to look at. */
export interface Focus {
  /** The number of a shot whose trail was tapped. */
  readonly inspectedShot?: number;
  readonly measuring?: boolean;
}

function drawnIn(state: MatchView, end: number): Picture["drawn"] {
  const { buttonDraw } = state;
  const now = isDrawing(state) && end === state.end;
  if (!now && !(end === 0 && buttonDraw?.purpose === "hammer")) return undefined;
  const tried = latestTry(buttonDraw!);
  // A try that was level counts for nothing in the next.
  return buttonDraw!.winner || tried.length === 1 ? tried : [];
}

/** `record` is the record of `end`, as far as it is known. */
export function pictureOf(
  state: MatchView,
  end: number,
  record: Pick<EndRecord, "shots" | "stones"> | undefined,
  focus: Focus = {},
): Picture {
  const live = end === state.end;
  const sliding = live && state.phase === "sliding" ? state.lastShot : undefined;
  const finalStones = end === state.scoreboard.length ? state.lastEnd?.stones : record?.stones;
  const stones = live ? state.stones : (finalStones ?? []);
  // The record can be ahead of the picture.
  const shots = (record?.shots ?? []).filter(
    (shot) => shot.shot < state.shot || (shot.shot === state.shot && shot.moving),
  );
  const drawn = drawnIn(state, end);
  const close = sliding || drawn ? [] : worthMeasuring(stones);
  const inPlay = live && state.phase !== "over";
  const rules = rulesOf(state);
  return {
    end,
    live,
    shot: state.shot,
    sliding,
    stones,
    counters: sliding ? [] : counters(stones),
    close,
    drawn,
    measuring: close.length > 0 && focus.measuring,
    violation: inPlay && endBegun(state) ? state.lastShot?.violation : undefined,
    guardZone:
      inPlay &&
      rules.protection?.of === "opposingGuards" &&
      protectionHolds(rules, thrownIn(state) - (sliding ? 1 : 0)),
    shots,
    inspected: shots.find(({ shot }) => shot === focus.inspectedShot),
  };
}
