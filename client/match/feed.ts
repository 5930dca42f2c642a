import { batch, signal } from "@preact/signals";
import type { Stone } from "../../shared/curling/stones.ts";
import { Playback } from "./playback.ts";
import { changeOf, type Change, type Snapshot } from "./snapshot.ts";

/** The room's state as this device shows it, on timers so that it keeps up in a hidden tab. */
export class Feed {
  /** Changes with everything except the places of moving stones, which come from `stonesNow`. */
  readonly state = signal<Snapshot | undefined>(undefined);
  private readonly playback = new Playback();
  private shown = "";

  push(state: Snapshot): void {
    const due = this.playback.push(state, performance.now());
    const wait = due - performance.now();
    if (wait <= 0) this.show(due);
    else setTimeout(() => this.show(due), Math.ceil(wait));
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

  private show(due: number): void {
    const state = this.playback.stateAt(Math.max(due, performance.now()))!;
    const key = JSON.stringify(
      state.phase === "sliding" ? { ...state, clock: 0, stones: [] } : state,
    );
    if (key === this.shown) return;
    this.shown = key;
    this.state.value = state;
  }
}
