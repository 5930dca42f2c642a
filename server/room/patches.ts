import { isDeepStrictEqual } from "node:util";
import type { Room } from "@colyseus/core";
import type { CurlingState } from "../../shared/protocol/state.ts";
import { dropIfUnread } from "../colyseus/internals.ts";
import type { Payers } from "./payers.ts";
import type { RoomSummary } from "./summary.ts";

/** In ms. */
const TIMING = {
  /** A crowd arriving within this time costs one patch, not one each. */
  gather: 23,
  /** Between frames, for a crowd that has had more than its share. */
  sparse: 250,
} as const;

/** When the room's state is sent. A quiet room has no patch timer. */
export class Patches {
  private pending: NodeJS.Timeout | undefined;
  private framedAt = 0;

  constructor(
    private readonly room: Room<{ state: CurlingState; metadata: RoomSummary }>,
    private readonly payers: Payers,
    private readonly summarise: () => RoomSummary,
  ) {}

  /** For a small change, along with any that follow at once. */
  soon(): void {
    this.pending ??= setTimeout(() => this.now(), TIMING.gather + this.payers.audience.overdrawn);
  }

  now(): void {
    const { room } = this;
    this.cancel();
    this.payers.audience.spend(() => {
      room.broadcastPatch();
      for (const client of room.clients) dropIfUnread(client);
      const summary = this.summarise();
      if (!isDeepStrictEqual(summary, room.metadata)) void room.setMetadata(summary);
    });
  }

  /** For moving stones. */
  frame(): void {
    const { audience } = this.payers;
    if (audience.overdrawn && performance.now() - this.framedAt < TIMING.sparse) return;
    this.framedAt = performance.now();
    audience.spend(() => this.room.broadcastPatch());
  }

  cancel(): void {
    clearTimeout(this.pending);
    this.pending = undefined;
  }
}
