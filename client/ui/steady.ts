/** Keeps a press that was meant for one button from landing on another that has taken its place. */
import { useEffect, useState } from "preact/hooks";
import { nextToDo } from "./focus.ts";

/** How long a button that has just appeared waits before it works. */
export const STEADY_MS = 500;
/** The second tap of two may land this far from the first, in pixels. */
const SLIP = 16;

/**
 * Whether a button may work yet. Use it where another player's move brings up a button that cannot be
 * undone.
 */
export function useSteady(): boolean {
  const [steady, setSteady] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSteady(true), STEADY_MS);
    return () => clearTimeout(timer);
  }, []);
  return steady;
}

/** Briefly disables any other button that appears where a press has just been, or that inherits its focus. */
export function steadyButtons(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let observer: MutationObserver | undefined;
  function watch(atRisk: () => HTMLButtonElement[]): void {
    clearTimeout(timer);
    observer?.disconnect();
    const known = new Set(atRisk());
    observer = new MutationObserver(() => {
      for (const button of atRisk()) if (!known.has(button) && known.add(button)) hold(button);
    });
    observer.observe(document.body, { subtree: true, childList: true });
    timer = setTimeout(() => observer!.disconnect(), STEADY_MS);
  }

  addEventListener("pointerup", ({ x, y }) => watch(() => buttonsNear(x, y)), true);
  addEventListener(
    "click",
    // A click made by a key has a `detail` of 0.
    ({ detail }) => detail === 0 && watch(() => [nextToDo()].filter(isButton)),
    true,
  );
}

/** A key that is held while the focus moves on does not press the button that it comes to. */
export function steadyKeys(): void {
  let pressedOn: EventTarget | null = null;
  function hear(event: KeyboardEvent): void {
    if (event.key !== " " && event.key !== "Enter") return;
    if (event.type === "keydown" && !event.repeat) pressedOn = event.target;
    else if (event.target !== pressedOn && isButton(event.target)) event.preventDefault();
  }
  for (const type of ["keydown", "keyup"] as const) addEventListener(type, hear, true);
}

const isButton = (element: unknown): element is HTMLButtonElement =>
  element instanceof HTMLButtonElement;

const buttonsNear = (x: number, y: number): HTMLButtonElement[] =>
  [...document.querySelectorAll("button")].filter((button) => {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    return Math.max(left - x, x - right, top - y, y - bottom) < SLIP;
  });

/** Disables a button for a moment. If the page enables or disables it meanwhile, that applies afterwards. */
function hold(button: HTMLButtonElement): void {
  if ("held" in button.dataset) return;
  let wanted = false;
  const observer = new MutationObserver(grip);
  function grip(): void {
    wanted = button.disabled;
    button.dataset.held = String(!wanted);
    button.disabled = true;
    observer.takeRecords();
  }
  observer.observe(button, { attributeFilter: ["disabled"] });
  grip();
  setTimeout(() => {
    observer.disconnect();
    delete button.dataset.held;
    button.disabled = wanted;
  }, STEADY_MS);
}
