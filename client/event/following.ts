import { batch, signal } from "@preact/signals";
import type { EventView, LiveSheet } from "../../shared/protocol/events.ts";
import { ask, type Failed } from "../device/api.ts";
import { visible } from "../device/preferences.ts";

const PERIOD_MS = 2000;

interface Wants {
  /** While this is false, nothing is asked. */
  view?(): boolean;
  sheets?(): boolean;
}

/** An event as it stands. It asks again and again, so there is no connection to lose. */
export class Following {
  readonly view = signal<EventView | undefined>(undefined);
  /** By game. */
  readonly sheets = signal<ReadonlyMap<string, LiveSheet> | undefined>(undefined);
  /** Why the latest look failed. */
  readonly failure = signal<Failed | undefined>(undefined);
  private timer: ReturnType<typeof setTimeout> | undefined;
  private looking = false;
  private wantedAgain = false;

  constructor(
    readonly id: string,
    private readonly wants: Wants = {},
  ) {
    visible.subscribe(() => queueMicrotask(() => void this.look()));
  }

  /** Answers can cross on their way, so an older one is dropped. */
  take(view: EventView): void {
    if (view.version > (this.view.peek()?.version ?? -1)) this.view.value = view;
  }

  async look(): Promise<void> {
    this.wantedAgain = this.looking;
    if (this.looking) return;
    clearTimeout(this.timer);
    this.looking = true;
    try {
      if (visible.peek() && (this.wants.view?.() ?? true)) await this.fetch();
    } catch (error) {
      this.failure.value = error as Failed;
    }
    this.looking = false;
    this.timer = setTimeout(() => void this.look(), this.wantedAgain ? 0 : PERIOD_MS);
  }

  private async fetch(): Promise<void> {
    const path = `events/${this.id}`;
    const view = await ask<EventView>(path);
    batch(() => {
      this.failure.value = undefined;
      this.take(view);
    });
    if (view.phase === "entry" || !this.wants.sheets?.()) return;
    const { sheets } = await ask<{ sheets: LiveSheet[] }>(`${path}/sheets`);
    this.sheets.value = new Map(sheets.map((sheet) => [sheet.game, sheet]));
  }
}
