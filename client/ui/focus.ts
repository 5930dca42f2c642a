/** Where the keyboard's focus goes, on every page. */
import { closeCard } from "../device/leaving.ts";

const CHOICES = [
  ".lane, .sweep-pad",
  ".throw",
  ".play-now",
  ".teams .last",
  ".teams :enabled, .card .primary",
  "input, textarea, button:not(.close)",
];

/** The control that the player most likely wants next. */
export function nextToDo(): HTMLElement | undefined {
  const area = document.querySelector(".help") ?? document.querySelector("#dock, .club .page");
  const onIce =
    area?.querySelector(".on-ice") && document.querySelector<HTMLElement>("#arena .lane");
  return (
    onIce ??
    CHOICES.map((choice) => area?.querySelector<HTMLElement>(choice)).find((each) => each) ??
    undefined
  );
}

let clicked: Element | null = null;

/** Whether the focus is on a control because a key took it there, so that Enter is meant for that. */
export const focusWasChosen = (): boolean =>
  document.activeElement !== document.body && document.activeElement !== clicked;

/** Lets go of whatever has the focus, for the next thing to do. */
export function focusNext(): void {
  const next = nextToDo();
  if (document.activeElement !== next) (document.activeElement as HTMLElement | null)?.blur();
  clicked = null;
  next?.focus();
}

export function manageFocus(): void {
  let byKeys = false;
  addEventListener(
    "pointerdown",
    ({ target }) => {
      byKeys = false;
      clicked = (target as Element).closest("button") ?? document.activeElement;
    },
    true,
  );
  addEventListener("keydown", ({ key, isComposing }) => {
    byKeys = true;
    if (key === "Tab") clicked = null;
    if (key === "Escape" && !isComposing && closeCard())
      (document.activeElement as HTMLElement).blur();
  });
  // A card or a turn takes away the button that had the focus.
  new MutationObserver(() => {
    const focused = document.activeElement;
    if (byKeys && (focused === document.body || focused?.matches(":disabled"))) nextToDo()?.focus();
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled"] });
}
