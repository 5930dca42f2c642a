import type { VNode } from "preact";
import { text } from "../../strings/text.ts";

/** The last third of a short clock, or else the last ten seconds. */
export const lowFrom = (clock: number): number => Math.min(10, Math.round(clock / 3));

/** A ring that empties. Its number is drawn by CSS, so that a tick does not wake the scene. */
export const Clock = ({ left, of }: { left: number; of: number }): VNode => (
  <div
    class={left <= lowFrom(of) ? "chip clock low" : "chip clock"}
    role="timer"
    aria-label={text.clock.left(left)}
    data-seconds={left}
    style={{ "--share": left / of }}
  />
);
