/** Sound and vibration. */
import { computed, effect } from "@preact/signals";
import { sum } from "../../shared/math.ts";
import { muted, visible } from "../device/preferences.ts";
import { Synth, type Tune } from "../device/synth.ts";
import type { SheetSource } from "./input.ts";
import type { OnHeard } from "./listening.ts";

/** The vibration pattern for each tune, in ms. */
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

/** The synth, unless the page is muted or hidden, or has yet to be touched. */
export const audibleSynth = (): Synth | undefined =>
  visible.value && !muted.value ? synth : undefined;

export function chime(tune: Tune): void {
  if (muted.peek()) return;
  synth?.chime(tune);
  buzz(BUZZ[tune]);
}

/** Returns the listener through which a scene sounds the stones as they are seen. */
export function startFeedback(source: SheetSource): OnHeard {
  for (const type of ["pointerup", "click", "keydown"]) addEventListener(type, wake);
  effect(() => {
    if (visible.value && synth) wake();
  });

  const audible = computed(
    () => source.view.value?.picture.sliding !== undefined && visible.value && !muted.value,
  );
  effect(() => {
    if (audible.value) return () => synth?.hush();
    return undefined;
  });

  return ({ rumble, knock }, swept) => {
    if (!audible.peek()) return;
    synth?.rumble(rumble);
    synth?.scrub(Math.min(1, sum(swept?.brushes.map(({ effort }) => effort) ?? [])));
    if (knock === 0) return;
    synth?.knock(knock);
    buzz(Math.ceil(BUZZ.hardestKnock * knock));
  };
}
