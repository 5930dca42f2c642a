/** Sound and vibration. */
import { computed, effect } from "@preact/signals";
import { sum } from "../../shared/math.ts";
import { muted, visible } from "../device/preferences.ts";
import { Synth, type Tune } from "../device/synth.ts";
import type { SheetSource } from "./input.ts";
import { Listener } from "./listening.ts";

const LISTEN_MS = 25;
/** In ms. */
const BUZZ = {
  beat: [8],
  mark: [25],
  turn: [30, 60, 30],
  score: [50],
  cheer: [40, 40, 90],
  win: [60, 60, 60, 60, 160],
  hardestKnock: 45,
} as const;

let synth: Synth | undefined;

/** Browsers allow sound only from the first touch or key. */
function wake(): void {
  if (!muted.peek() && "AudioContext" in window) (synth ??= new Synth()).wake();
}

function buzz(pattern: number | readonly number[]): void {
  if (synth) navigator.vibrate?.(pattern as number | number[]);
}

export function chime(tune: Tune): void {
  if (muted.peek()) return;
  synth?.chime(tune);
  buzz(BUZZ[tune]);
}

/** Sounds the stones as they are seen. */
export function startFeedback(source: SheetSource): void {
  for (const type of ["pointerup", "click", "keydown"]) addEventListener(type, wake);
  effect(() => {
    if (visible.value && synth) wake();
  });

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
      synth?.scrub(
        Math.min(1, sum(source.sweptNow?.()?.brushes.map(({ effort }) => effort) ?? [])),
      );
      if (knock === 0) return;
      synth?.knock(knock);
      buzz(Math.ceil(BUZZ.hardestKnock * knock));
    }, LISTEN_MS);
    return () => {
      clearInterval(timer);
      synth?.rumble(0);
      synth?.scrub(0);
    };
  });
}
