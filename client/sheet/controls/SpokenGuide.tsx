import type { VNode } from "preact";
import { iceOf } from "../../../shared/match/settings.ts";
import { aimedOn } from "../aim.ts";
import { describeGuide, guideFor } from "../guide.ts";
import type { SheetSource } from "../input.ts";

/** The guide's name for the shot, for screen readers. */
export function SpokenGuide({ source }: { source: SheetSource }): VNode {
  const view = source.view.value;
  const aim = view?.aiming && view.state.settings.guide ? source.aim?.value : undefined;
  const guide = aim && guideFor(view!.state, aimedOn(iceOf(view!.state), aim));
  return (
    <p class="spoken guide" aria-live="polite">
      {guide && describeGuide(view!.state, guide)}
    </p>
  );
}
