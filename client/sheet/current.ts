/** The sheet on show. The page has one scene, which outlasts the sheets that are shown on it. */
import { computed, signal } from "@preact/signals";
import { FIRST_AIM } from "./aim.ts";
import type { SheetSource } from "./input.ts";

export const current = signal<SheetSource | undefined>(undefined);

export const onShow: SheetSource = {
  view: computed(() => current.value?.view.value),
  aim: computed(() => current.value?.aim?.value ?? FIRST_AIM),
  stonesNow: () => current.peek()?.stonesNow() ?? [],
  sweptNow: () => current.peek()?.sweptNow?.(),
  inspect: (shot) => current.peek()?.inspect?.(shot),
  adjustAim: (change) => current.peek()?.adjustAim?.(change),
  moveStone: (stone, to) => current.peek()?.moveStone?.(stone, to),
  dropStone: (stone) => current.peek()?.dropStone?.(stone),
  holdNextStone: () => current.peek()?.holdNextStone?.(),
};
