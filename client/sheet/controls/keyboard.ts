import { iceOf } from "../../../shared/match/settings.ts";
import { DRAW_WEIGHTS, HIT_WEIGHTS } from "../../../shared/weights.ts";
import { NUDGE, nudged } from "../aim.ts";
import type { SheetSource } from "../input.ts";
import { tellWhere } from "./WhereButton.tsx";

const ARROWS: Readonly<Record<string, readonly [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 5],
  ArrowDown: [0, -5],
};
const WITH_SHIFT = 10;

/** Keys for all that a finger does on the ice. The rest of the game is buttons. */
export function listenToKeys(source: SheetSource, page: (pages: number) => void): void {
  function press({ key, shiftKey, target }: KeyboardEvent): boolean {
    const view = source.view.peek();
    if (!view) return false;
    const { held, shots, inspected } = view.picture;
    const letter = key.toLowerCase();
    const weight =
      DRAW_WEIGHTS.find((each) => each.at(-1) === key) ??
      HIT_WEIGHTS.find((each) => each[0] === letter);
    const [dx, dy] = (ARROWS[key] ?? [0, 0]).map(
      (steps) => steps * NUDGE * (shiftKey ? WITH_SHIFT : 1),
    ) as [number, number];

    if (letter === "w") tellWhere(source);
    else if (key === "PageUp" || key === "PageDown") page(key === "PageUp" ? 1 : -1);
    else if (key === "[" || key === "]") {
      const index = inspected
        ? shots.indexOf(inspected) + (key === "]" ? 1 : -1)
        : shots.length - 1;
      source.inspect?.(shots[index]?.shot);
    } else if (letter === "s" && view.arranging) source.holdNextStone?.();
    else if (held && (key in ARROWS || key === "Delete")) {
      // A stone that is put down off the sheet is gone.
      const x = key === "Delete" ? Infinity : held.x + dx;
      source.moveStone?.(held, { x, y: held.y + dy / 5 });
      source.dropStone?.(held);
    } else if (!view.aiming) return false;
    else if (weight) source.adjustAim?.((aim) => ({ ...aim, weight }));
    else if (letter === "t")
      source.adjustAim?.((aim) => ({ ...aim, curl: aim.curl === "cw" ? "ccw" : "cw" }));
    else if (key in ARROWS) source.adjustAim?.((aim) => nudged(iceOf(view.state), aim, dx, dy));
    else if (key === "Enter" && !(target instanceof HTMLButtonElement)) source.throwStone?.();
    else return false;
    return true;
  }

  addEventListener("keydown", (event) => {
    // Some keyboards need AltGr or Option for the brackets.
    const shortcut =
      event.metaKey || ((event.ctrlKey || event.altKey) && !"[]".includes(event.key));
    if (event.target instanceof HTMLInputElement || shortcut) return;
    if (event.key === "Escape") document.querySelector<HTMLElement>(".close")?.click();
    else if (press(event)) event.preventDefault();
  });
  keepFocus();
}

/** A card or a turn takes away the button that had the focus. It then goes to the next thing to do. */
function keepFocus(): void {
  let byKeys = false;
  addEventListener("keydown", () => (byKeys = true), true);
  addEventListener("pointerdown", () => (byKeys = false), true);
  const dock = document.getElementById("dock")!;
  new MutationObserver(() => {
    const focused = document.activeElement;
    if (!byKeys || (focused !== document.body && !focused?.matches(":disabled"))) return;
    const next =
      dock.querySelector<HTMLElement>(".throw") ??
      dock.querySelector(".teams :enabled, .card .primary") ??
      dock.querySelector<HTMLElement>("input, button:not(.close)");
    (next as HTMLElement | null)?.focus();
  }).observe(dock, { subtree: true, childList: true, attributeFilter: ["disabled"] });
}
