import { iceOf } from "../../../shared/match/settings.ts";
import { DRAW_WEIGHTS, FEW_WEIGHTS, HIT_WEIGHTS, kindOf } from "../../../shared/weights.ts";
import { prefersStillness } from "../../device/preferences.ts";
import { focusNext, focusWasChosen, nextToDo } from "../../ui/focus.ts";
import { NUDGE, nudged, type Aim } from "../aim.ts";
import type { SheetSource } from "../input.ts";
import { toggleArena } from "../view-choice.ts";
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
  function aim(change: (aim: Aim) => Aim): void {
    source.adjustAim?.(change);
    // Whoever sets up a shot means the next Enter for Throw.
    focusNext();
  }

  function press(event: KeyboardEvent): boolean {
    const key = keyOf(event);
    const view = source.view.peek();
    if (!view) return false;
    const { held, shots, inspected } = view.picture;
    const named =
      DRAW_WEIGHTS.find((each) => each.at(-1) === key) ??
      HIT_WEIGHTS.find((each) => each[0] === key);
    const weight = named && view.fewWeights ? FEW_WEIGHTS[kindOf(named)] : named;
    const [dx, dy] = (ARROWS[key] ?? [0, 0]).map(
      (steps) => steps * NUDGE * (event.shiftKey ? WITH_SHIFT : 1),
    ) as [number, number];

    if (key === "w") tellWhere(source);
    else if (key === "v") {
      if (!event.repeat && !view.picture.delivering && !prefersStillness()) toggleArena(view);
    } else if (key === "PageUp" || key === "PageDown") page(key === "PageUp" ? 1 : -1);
    else if (key === "[" || key === "]") {
      const index = inspected
        ? shots.indexOf(inspected) + (key === "]" ? 1 : -1)
        : shots.length - 1;
      source.inspect?.(shots[index]?.shot);
    } else if (key === "s" && view.arranging) source.holdNextStone?.();
    else if (held && (key in ARROWS || key === "Delete")) {
      // A stone that is put down off the sheet is gone.
      const x = key === "Delete" ? Infinity : held.x + dx;
      source.moveStone?.(held, { x, y: held.y + dy / 5 });
      source.dropStone?.(held);
    } else if (!view.aiming) return false;
    else if (weight) aim((was) => ({ ...was, weight }));
    else if (key === "t") aim((was) => ({ ...was, curl: was.curl === "cw" ? "ccw" : "cw" }));
    else if (key in ARROWS) aim((was) => nudged(iceOf(view.state), was, dx, dy));
    else if (key === "Enter" && !event.repeat && !focusWasChosen()) nextToDo()?.click();
    else return false;
    return true;
  }

  addEventListener("keydown", (event) => {
    // Some keyboards need AltGr or Option for the brackets.
    const shortcut =
      event.metaKey || ((event.ctrlKey || event.altKey) && !"[]".includes(event.key));
    if (event.target instanceof HTMLInputElement || shortcut) return;
    if ((event.target as Element).closest?.(".help")) return;
    if (press(event)) event.preventDefault();
  });
}

const BRACKETS: Readonly<Record<string, string>> = { BracketLeft: "[", BracketRight: "]" };

/** The key's character. With another alphabet, or a top row with no digits, the US layout's is used. */
function keyOf({ key, code }: KeyboardEvent): string {
  if ("[]".includes(key) || /^[a-z\d]$/i.test(key)) return key.toLowerCase();
  const [, digit, letter] = /^(?:Digit(\d)|Key(\w))$/.exec(code) ?? [];
  const foreign = key === "Dead" || /^[^ -~]/.test(key);
  return digit ?? ((foreign && (letter?.toLowerCase() ?? BRACKETS[code])) || key);
}
