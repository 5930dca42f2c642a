import { isDeepStrictEqual } from "node:util";
import type { Room } from "@colyseus/core";
import type { Frame } from "../../shared/engine/throw-runner.ts";
import { type RoomView, toWire } from "../../shared/protocol/room-view.ts";
import type { CurlingState } from "../../shared/protocol/state.ts";
import { dropIfUnread } from "../colyseus/internals.ts";
import type { Billing } from "./billing.ts";
import type { RoomSummary } from "./summary.ts";
import { sync } from "./sync.ts";

/** In ms. */
const TIMING = {
  /** A crowd arriving within this time costs one patch, not one each. */
  gather: 23,
  /** The time between frames for an audience that has used more than its share. */
  sparse: 250,
} as const;

const FRAME_FIELDS = ["clock", "stones", "brushes", "stopsAt", "toSweep"];

interface Source {
  view(): RoomView;
  summary(view: RoomView): RoomSummary;
}

/** Writes the room's view into its state, and sends that. A quiet room has no patch timer. */
export class Publisher {
  private pending: NodeJS.Timeout | undefined;
  private framedAt = 0;

  constructor(
    private readonly room: Room<{ state: CurlingState; metadata: RoomSummary }>,
    private readonly billing: Billing,
    private readonly source: Source,
  ) {}

  /** Writes the view into the state. New arrivals get it at once, and the others with the next patch. */
  write(): RoomView {
    const view = this.source.view();
    sync(this.room.state, toWire(view));
    return view;
  }

  /** Sends a small change shortly, along with any that follow at once. */
  sendSoon(): void {
    this.pending ??= setTimeout(
      () => this.send(),
      TIMING.gather + this.billing.audience.thread.overdrawn,
    );
  }

  send(): void {
    const { room } = this;
    this.cancel();
    this.billing.audience.thread.spend(() => {
      const view = this.write();
      room.broadcastPatch();
      for (const client of room.clients) dropIfUnread(client);
      const summary = this.source.summary(view);
      if (!isDeepStrictEqual(summary, room.metadata)) void room.setMetadata(summary);
    });
  }

  sendFrame(frame: Frame): void {
    const { room } = this;
    const { thread } = this.billing.audience;
    if (thread.overdrawn && performance.now() - this.framedAt < TIMING.sparse) return;
    this.framedAt = performance.now();
    sync(room.state, frame, FRAME_FIELDS);
    sync(room.state.lastShot!, frame.lastShot, Object.keys(frame.lastShot));
    thread.spend(() => room.broadcastPatch());
  }

  cancel(): void {
    clearTimeout(this.pending);
    this.pending = undefined;
  }
}
