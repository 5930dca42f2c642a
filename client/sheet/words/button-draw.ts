/** A draw to the button, in words. */
import { latestTry, type Measured, MISSED_HOUSE } from "../../../shared/match/button-draw.ts";
import type { MatchView } from "../../../shared/protocol/match-view.ts";
import { text } from "../../strings/text.ts";
import { nameOf } from "../match-state.ts";

const words = text.buttonDraw;

function describeDrawn(state: MatchView, { team, distance }: Measured): string {
  const reading = text.measure.stone(nameOf(state, team), distance);
  return distance === MISSED_HOUSE ? `${reading} (${text.measure.misses})` : reading;
}

/** What the draw is for, and the distance to beat. */
export function describeDraw(state: MatchView): string[] {
  const draw = state.buttonDraw!;
  const tried = latestTry(draw);
  if (tried.length === 1) return [words.about[draw.purpose], describeDrawn(state, tried[0]!)];
  return [...(tried.length > 0 ? [words.again] : []), words.about[draw.purpose]];
}

/** The two distances of a draw that has been won, the winner's first. */
export function drawReadings(state: MatchView): string {
  const draw = state.buttonDraw!;
  if (draw.byLot) return words.byLot;
  const both = latestTry(draw).toSorted((a, b) => a.distance - b.distance);
  return `${both.map((stone) => describeDrawn(state, stone)).join(", ")}.`;
}
