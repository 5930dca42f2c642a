import { signal } from "@preact/signals";
import type { Team } from "../../../shared/curling/stones.ts";
import type { Messages } from "../../../shared/protocol/messages.ts";
import type { Connection } from "../../connection/connection.ts";
import type { Change, Snapshot } from "../../connection/snapshot.ts";

/** The player's seat, their own name, or a team's name. */
export type Topic = "seat" | "name" | Team;

interface Pending {
  readonly value: string;
  readonly request: { [Type in keyof Messages]: [Type, Messages[Type]] }["sit" | "name" | "badge"];
  granted(state: Snapshot): boolean;
}

/** Requests that are still right if they arrive late. Each is sent again until the room answers it. */
export class PendingRequests {
  private readonly open = signal<ReadonlyMap<Topic, Pending>>(new Map());
  /** The latest state passed to `follow`. */
  private state!: Snapshot;

  constructor(private readonly send: Connection["send"]) {}

  waitingOn(topic: Topic): string | undefined {
    return this.open.value.get(topic)?.value;
  }

  make(topic: Topic, pending: Pending): void {
    this.open.value = new Map(this.open.peek()).set(topic, pending);
    // The room does not answer a request for what is already so.
    if (this.send(pending.request[0], pending.request[1])) this.strikeGranted();
  }

  follow({ state, rejoined }: Change): void {
    this.state = state;
    if (this.open.peek().size > 0) this.strikeGranted();
    if (rejoined)
      for (const pending of this.open.peek().values())
        this.send(pending.request[0], pending.request[1]);
  }

  /** The room answers in order, so a refusal is for the oldest request of its type. */
  refused(type: string | undefined): void {
    const open = [...this.open.peek()];
    const oldest = open.find(([, { request }]) => request[0] === type);
    this.open.value = new Map(open.filter((each) => each !== oldest));
  }

  private strikeGranted(): void {
    const open = [...this.open.peek()].filter(([, pending]) => !pending.granted(this.state));
    this.open.value = new Map(open);
  }
}
