import type { ReadonlySignal } from "@preact/signals";
import type { Problem, Refusal } from "../../shared/problems.ts";
import type { Messages } from "../../shared/protocol/messages.ts";
import type { EndRecord } from "../../shared/record/timeline.ts";
import type { Snapshot } from "./snapshot.ts";

/** A match as a page reaches it: in a room over a socket, or on the device itself. */
export interface Connection {
  readonly status: ReadonlySignal<"connecting" | "online" | "reconnecting" | "refused">;
  /** Why the join was last turned down, if there is a reason to show. */
  readonly problem: ReadonlySignal<string | undefined>;
  /** The server's own reason for turning the join down, if it gave one. */
  readonly refusal?: ReadonlySignal<Problem | undefined>;
  /** The latest try at joining had no answer from the server. */
  readonly unreachable?: ReadonlySignal<boolean>;
  /** Returns false if offline. Nothing is queued: a late message could do the wrong thing. */
  send<Type extends keyof Messages>(type: Type, message: Messages[Type]): boolean;
  /** One end's throws from number `from` on, with their paths. Throws `Failed`. */
  end(matchId: string, end: number, from: number): Promise<EndRecord>;
  /** Closes the connection for good. */
  close(): void;
}

export interface MatchListener {
  onState(state: Snapshot): void;
  onRefusal(refusal: Refusal): void;
}

export type Connect = (listener: MatchListener) => Connection;
