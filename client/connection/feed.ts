import { batch, signal } from "@preact/signals";
import type { Stone } from "../../shared/curling/stones.ts";
import { worthMeasuring } from "../../shared/match/scoring.ts";
import { SUSPENSE_MS } from "../sheet/input.ts";
import { Playback } from "./playback.ts";
import { type Change, changeOf, type Snapshot } from "./snapshot.ts";

/** The room's state as this device shows it, on timers so that it keeps up in a hidden tab. */
export class Feed {
  /** Changes with everything except moving stones and their brushes, which come from `stonesNow` and `stateNow`. */
  readonly state = signal<Snapshot | undefined>(undefined);
  /** The countdowns are separate signals, so that the sheet is not drawn and spoken again every second. */
  readonly timeLeft = signal<number | undefined>(undefined);
  readonly thinkingLeft = signal<readonly number[]>([]);
  readonly forfeitIn = signal<number | undefined>(undefined);
  private readonly playback = new Playback();
  private shown = "";
  private closed = false;
  /** Patches that are held back while a close end is being measured, unless the next stone is thrown. */
  private held: Snapshot[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  push(state: Snapshot): void {
    const due = this.playback.push(state, performance.now());
    const wait = due - performance.now();
    if (wait <= 0) this.show(due);
    else setTimeout(() => this.show(due), Math.ceil(wait));
  }

  /** Stops the feed. Patches that are still waiting are never shown. */
  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
  }

  onChange(listener: (change: Change) => void): void {
    let before: Snapshot | undefined;
    this.state.subscribe((state) => {
      if (state) batch(() => listener(changeOf(state, before)));
      before = state;
    });
  }

  stonesNow(): readonly Stone[] {
    return this.playback.stonesAt(performance.now());
  }

  /** The state at this instant, including what changes from frame to frame. */
  stateNow(): Snapshot | undefined {
    return this.playback.stateAt(performance.now());
  }

  private show(due: number): void {
    if (this.closed) return;
    const state = this.playback.stateAt(Math.max(due, performance.now()))!;
    const [held] = this.held;
    if (held) {
      this.held.push(state);
      // The suspense ends early, so that nobody misses the next stone.
      if (state.phase === "sliding" || state.sessionId !== held.sessionId) this.reveal();
    } else if (hangsOnMeasure(state, this.state.peek())) {
      this.held = [state];
      this.timer = setTimeout(() => this.reveal(), SUSPENSE_MS);
      this.state.value = { ...this.state.peek()!, stones: state.lastEnd!.stones, suspense: true };
    } else {
      this.publish(state);
    }
  }

  private reveal(): void {
    clearTimeout(this.timer);
    for (const state of this.held.splice(0)) this.publish(state);
  }

  private publish(state: Snapshot): void {
    const moving = state.phase === "sliding" && {
      clock: 0,
      stones: [],
      brushes: [],
      stopsAt: 0,
      toSweep: [],
    };
    const { timeLeft, thinkingLeft, event, ...rest } = state;
    const { forfeitIn, ...fixture } = event ?? {};
    this.timeLeft.value = timeLeft;
    if (String(thinkingLeft) !== String(this.thinkingLeft.peek()))
      this.thinkingLeft.value = thinkingLeft;
    this.forfeitIn.value = forfeitIn;
    const key = JSON.stringify({ ...rest, ...moving, fixture });
    if (key === this.shown) return;
    this.shown = key;
    this.state.value = state;
  }
}

/** Whether the stone that was `shown` sliding has finished an end that is too close to call by eye. */
const hangsOnMeasure = (state: Snapshot, shown: Snapshot | undefined): boolean =>
  shown?.phase === "sliding" &&
  shown.sessionId === state.sessionId &&
  state.shot === shown.shot + 1 &&
  state.scoreboard.length > shown.scoreboard.length &&
  worthMeasuring(state.lastEnd!.stones).length > 0;
