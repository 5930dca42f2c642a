/** What the game does beyond the screen: sound, vibration, the tab's title, and keeping awake. */
import { computed, effect } from "@preact/signals";
import { actsFor, playsFor } from "../../shared/protocol/room.ts";
import { muted, visible } from "../device/preferences.ts";
import { Synth, type Tune } from "../device/synth.ts";
import type { View } from "../match/view.ts";
import { text } from "../strings/text.ts";
import type { Table } from "./input.ts";
import { Listener } from "./listening.ts";

const LISTEN_MS = 25;
/** In ms. */
const BUZZ = {
  turn: [30, 60, 30],
  score: [50],
  win: [60, 60, 60, 60, 160],
  hardestKnock: 45,
} as const;

const isMyTurn = ({ state, seat, caption }: View): boolean =>
  !caption &&
  (state.phase === "aiming" || state.phase === "deciding") &&
  actsFor(seat, state.turnTeam, state.settings);

/** The one thing worth a chime in going from one view to the next. */
function newsOf(before: View, { state, seat }: View, nowMyTurn: boolean): Tune | undefined {
  if (before.state.matchId !== state.matchId || !state.sessionId) return undefined;
  if (state.winner && !before.state.winner) return playsFor(seat, state.winner) ? "win" : "score";
  if (state.scoreboard.length > before.state.scoreboard.length) return "score";
  return nowMyTurn && !isMyTurn(before) && seat !== "both" && before.seat === seat
    ? "turn"
    : undefined;
}

export function startFeedback(table: Table): void {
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
    () => table.view.value?.picture.sliding && visible.value && !muted.value,
  );
  effect(() => {
    if (!audible.value) return undefined;
    const listener = new Listener();
    let heardAt = performance.now();
    const timer = setInterval(() => {
      const now = performance.now();
      const { rumble, knock } = listener.hear(table.stonesNow(), (now - heardAt) / 1000);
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

  let before: View | undefined;
  effect(() => {
    const view = table.view.value;
    if (!view || view.encore) return;
    const myTurn = isMyTurn(view);
    const news = before && newsOf(before, view, myTurn);
    before = view;
    document.title = myTurn && !visible.value ? text.turnTitle : text.appName;
    if (!news || muted.peek()) return;
    synth?.chime(news);
    buzz(BUZZ[news]);
  });

  keepAwake(table);
}

/** The browser lets go of the lock whenever the page is hidden, so it is asked for again. */
function keepAwake(table: Table): void {
  const wanted = computed(() => {
    const view = table.view.value;
    return visible.value && view?.seated && view.state.phase !== "over";
  });
  effect(() => {
    const lock = wanted.value
      ? navigator.wakeLock?.request("screen").catch(() => undefined)
      : undefined;
    return () => void lock?.then((held) => held?.release());
  });
}
