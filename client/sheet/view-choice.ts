/** Whether a sheet is seen in the arena or only from above. */
import { signal } from "@preact/signals";
import { prefersStillness } from "../device/preferences.ts";
import { recall, remember } from "../device/storage.ts";
import type { SheetView } from "./input.ts";

/** Plain games store their own choice of view, so that a choice made elsewhere never changes a plain link. */
const CHOICES = {
  view: signal(recall("view") !== "overhead"),
  plainView: signal(recall("plainView") === "arena"),
} as const;

function keyFor({ state: { settings }, watched, occasion }: SheetView): keyof typeof CHOICES {
  const played = settings.delivery === "hand" || settings.sweeping;
  return played || watched || occasion === "home" ? "view" : "plainView";
}

export const wantsArena = (view: SheetView): boolean =>
  CHOICES[keyFor(view)].value && !prefersStillness();

export function toggleArena(view: SheetView): void {
  const choice = CHOICES[keyFor(view)];
  choice.value = !choice.value;
  remember(keyFor(view), choice.value ? "arena" : "overhead");
}

/** Whether the arena's code has loaded. It is fetched once the sheet is up; without it the view is overhead. */
export const arenaIsHere = signal(false);

export const inArena = (view: SheetView): boolean => arenaIsHere.value && wantsArena(view);
