import { signal } from "@preact/signals";
import type { Team } from "../../shared/curling/stones.ts";
import type { Change, Snapshot } from "./snapshot.ts";

/** The player's seat, their own name, or a team's name. */
export type Topic = "seat" | "name" | Team;

interface Wish {
  readonly value: string;
  /** Returns whether it went. */
  send(): boolean;
  granted(state: Snapshot): boolean;
}

/** Requests that are still right if they arrive late. Each is sent again until the room answers it. */
export class Wishes {
  private readonly open = signal<ReadonlyMap<Topic, Wish>>(new Map());
  /** The latest that was followed. */
  private state!: Snapshot;

  waitingOn(topic: Topic): string | undefined {
    return this.open.value.get(topic)?.value;
  }

  make(topic: Topic, wish: Wish): void {
    this.open.value = new Map(this.open.peek()).set(topic, wish);
    // The room does not answer a request for what is already so.
    if (wish.send()) this.strikeGranted();
  }

  follow({ state, rejoined }: Change): void {
    this.state = state;
    if (this.open.peek().size > 0) this.strikeGranted();
    if (rejoined) for (const wish of this.open.peek().values()) wish.send();
  }

  /** A refusal does not say what it is for, but any other answer is already on its way. */
  drop(): void {
    this.open.value = new Map();
  }

  private strikeGranted(): void {
    const open = [...this.open.peek()].filter(([, wish]) => !wish.granted(this.state));
    this.open.value = new Map(open);
  }
}
