import { signal } from "@preact/signals";
import type { Team } from "../../shared/curling/stones.ts";
import type { Change, Snapshot } from "./snapshot.ts";

/** The player's seat, their own name, or a team's name. */
export type Topic = "seat" | "name" | Team;

interface Wish {
  readonly value: string;
  send(): unknown;
  granted(state: Snapshot): boolean;
}

/** Requests that are still right if they arrive late. Each is sent again until the room answers it. */
export class Wishes {
  private readonly open = signal<ReadonlyMap<Topic, Wish>>(new Map());

  waitingOn(topic: Topic): string | undefined {
    return this.open.value.get(topic)?.value;
  }

  make(topic: Topic, wish: Wish): void {
    this.open.value = new Map(this.open.peek()).set(topic, wish);
    wish.send();
  }

  follow({ state, rejoined }: Change): void {
    if (this.open.peek().size === 0) return;
    this.open.value = new Map([...this.open.peek()].filter(([, wish]) => !wish.granted(state)));
    if (rejoined) for (const wish of this.open.peek().values()) wish.send();
  }

  /** A refusal does not say what it is for, but any other answer is already on its way. */
  drop(): void {
    this.open.value = new Map();
  }
}
