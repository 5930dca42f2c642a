import { computed, signal } from "@preact/signals";
import { pageEffect } from "./page-life.ts";
import { recall, remember } from "./storage.ts";

/** No sound, and no vibration. */
export const muted = signal(recall("muted") === "yes");

export function toggleMuted(): void {
  muted.value = !muted.value;
  remember("muted", muted.value ? "yes" : "no");
}

// Someone who played before there was a choice has already learned all 15 weights.
if (!recall("weights")) remember("weights", recall("visits") || recall("hints") ? "all" : "few");

/** A game with the guide offers all 15 weights, and not only Guard, Draw and Hit. */
export const allWeights = signal(recall("weights") === "all");

export function toggleWeights(): void {
  allWeights.value = !allWeights.value;
  remember("weights", allWeights.value ? "all" : "few");
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
// Asking the query itself, on every frame, would make the browser work out styles each time.
let reduced = reducedMotion.matches;
reducedMotion.addEventListener("change", ({ matches }) => (reduced = matches));

/** Whether motion is reduced. If so, stones still slide, but the view jumps and nothing else is animated. */
export const prefersStillness = (): boolean => reduced;

export const visible = signal(!document.hidden);
document.addEventListener("visibilitychange", () => (visible.value = !document.hidden));

/** Keeps the screen on. The browser drops the lock whenever the page is hidden, so it is asked for again. */
export function keepAwake(needed: () => boolean): void {
  const wanted = computed(() => visible.value && needed());
  pageEffect(() => {
    if (!wanted.value) return undefined;
    const done = new AbortController();
    let lock: Promise<WakeLockSentinel | void> | undefined;
    // Safari gives the lock only after a tap, and a page that is reloaded into its seat has had none.
    const ask = (): void => {
      lock = navigator.wakeLock
        ?.request("screen")
        .catch(() => addEventListener("pointerup", ask, { once: true, signal: done.signal }));
    };
    ask();
    return () => {
      done.abort();
      void lock?.then((held) => held?.release());
    };
  });
}
