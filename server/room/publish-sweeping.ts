import type { Ice } from "../../shared/ice/conditions.ts";
import { stopAhead } from "../../shared/ice/lone-stone.ts";
import { round } from "../../shared/math.ts";
import { BrushState, type CurlingState } from "../../shared/protocol/state.ts";
import type { ThrowRunner } from "../match/throw-runner.ts";

/** For each frame. Figures are rounded, so that most frames change none. `known` is the ice as players know it. */
export function publishSweeping(
  state: CurlingState,
  { brushes, thrown }: ThrowRunner,
  known: Ice,
): void {
  state.stopsAt = round(stopAhead(known, thrown), 2);
  brushes.all.forEach((brush, index) => {
    const figures = { effort: round(brush.effort, 2), breath: round(brush.breath, 2) };
    if (state.brushes[index]) state.brushes[index].assign(figures);
    else state.brushes.push(new BrushState({ ...brush, ...figures }));
  });
}

export function clearSweeping(state: CurlingState): void {
  state.stopsAt = undefined;
  if (state.brushes.length > 0) state.brushes.clear();
}
