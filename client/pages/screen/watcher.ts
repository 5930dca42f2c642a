import { computed, effect, signal } from "@preact/signals";
import type { Stone } from "../../../shared/curling/stones.ts";
import type { Settings } from "../../../shared/match/settings-schema.ts";
import type { Connection } from "../../connection/connection.ts";
import { Ends } from "../../connection/ends.ts";
import { Feed } from "../../connection/feed.ts";
import { viewOf } from "../../connection/make-view.ts";
import { type Local, localAfter, shownEnd } from "../../connection/own-side.ts";
import { SocketConnection } from "../../connection/socket.ts";
import type { SheetSource, Swept } from "../../sheet/input.ts";

/** Nobody is there to dismiss an end's result, so it goes after this long, in ms. */
const RESULT_MS = 6000;

/** One room, as a screen sees it. A screen is none of the room's people. */
export class Watcher implements SheetSource {
  readonly feed = new Feed();
  readonly connection: Connection;
  private readonly ends: Ends;
  private readonly local = signal<Local>({});
  private readonly stopFetching: () => void;
  private timer: ReturnType<typeof setTimeout> | undefined;

  readonly view = computed(() => {
    const [state, local] = [this.feed.state.value, this.local.value];
    const record = state && this.ends.get(state.matchId, shownEnd(state, local));
    const online = this.connection.status.value === "online";
    return state && { ...viewOf(state, local, online, { record }), watched: true };
  });

  constructor(
    readonly code: string,
    settings?: Partial<Settings>,
  ) {
    this.connection = new SocketConnection(() => ({ code, settings, screen: true }), {
      onState: (state) => this.feed.push(state),
      onRefusal() {},
    });
    this.ends = new Ends(this.connection);
    this.feed.onChange((change) => {
      const before = this.local.peek();
      this.local.value = localAfter(before, change, {
        seat: "watch",
        seenEnd: Infinity,
        dismissedEnd: Infinity,
      });
      if (this.local.peek().resultEnd === before.resultEnd) return;
      clearTimeout(this.timer);
      this.timer = setTimeout(
        () => (this.local.value = { ...this.local.peek(), resultEnd: undefined }),
        RESULT_MS,
      );
    });
    this.stopFetching = effect(() => {
      const state = this.feed.state.value;
      if (state) this.ends.keepUp(state, shownEnd(state, this.local.value));
    });
  }

  stonesNow(): readonly Stone[] {
    return this.feed.stonesNow();
  }

  sweptNow(): Swept | undefined {
    const state = this.feed.stateNow();
    return state?.settings.sweeping ? state : undefined;
  }

  close(): void {
    this.connection.close();
    this.stopFetching();
  }
}
