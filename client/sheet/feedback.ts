/** Sound and vibration. */
import { computed, effect } from "@preact/signals";
import { muted, visible } from "../device/preferences.ts";
import { Synth, type Tune } from "../device/synth.ts";
import type { SheetSource } from "./input.ts";
import { Listener } from "./listening.ts";

const LISTEN_MS = 25;
/** In ms. */
const BUZZ = {
  turn: [30, 60, 30],
  score: [50],
  cheer: [40, 40, 90],
  win: [60, 60, 60, 60, 160],
  hardestKnock: 45,
} as const;

/** Sounds the stones as they are seen. Returns a function that chimes. */
export function startFeedback(source: SheetSource): (tune: Tune) => void {
  let synth: Synth | undefined;
  // Browsers allow sound only from the first touch or key.
  const wake = (): void => {
    if (!muted.peek() && "AudioContext" in window) (synth ??= new Synth()).wake();
  };
  for (const type of ["pointerup", "click", "keydown"]) addEventListener(type, wake);
  effect(() => {
    if (visible.value && synth) wake();
  });
  const buzz = (pattern: number | readonly number[]): void => {
    if (synth) navigator.vibrate?.(pattern as number | number[]);
  };

  const audible = computed(
    () => source.view.value?.picture.sliding !== undefined && visible.value && !muted.value,
  );
  effect(() => {
    if (!audible.value) return undefined;
    const listener = new Listener();
    let heardAt = performance.now();
    const timer = setInterval(() => {
      const now = performance.now();
      const { rumble, knock } = listener.hear(source.stonesNow(), (now - heardAt) / 1000);
      heardAt = now;
      synth?.rumble(rumble);
      if (knock === 0) return;
      synth?.knock(knock);
      buzz(Math.ceil(BUZZ.hardestKnock * knock));
    }, LISTEN_MS);
    return () => {
      clearInterval(timer);
      synth?.rumble(0);
    };
  });

  return (tune) => {
    if (muted.peek()) return;
    synth?.chime(tune);
    buzz(BUZZ[tune]);
  };
}
