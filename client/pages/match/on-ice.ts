import { computed } from "@preact/signals";
import type { SheetSource } from "../../sheet/input.ts";
import type { MatchController } from "./controller.ts";
import { missedView } from "./missed.ts";

/** What the sheet draws: the room's match, or an earlier match while that match's card is up. */
export const onIce = (game: MatchController): SheetSource => ({
  view: computed(() =>
    game.view.value?.panel.kind === "missed"
      ? missedView(game.missed.first.value!, game.again.picture.value)
      : game.view.value,
  ),
  stonesNow: () => game.stonesNow(),
  sweptNow: () => game.sweptNow(),
  inspect: (shot) => game.inspect(shot),
  toggleMeasure: () => game.toggleMeasure(),
  aim: game.aim,
  adjustAim: (change) => game.adjustAim(change),
  throwStone: () => game.throwStone(),
});
