import { batch, signal } from "@preact/signals";
import type { EventView, LiveSheet, Part, Sheets } from "../../../shared/protocol/events.ts";
import { ask, type Failed } from "../../device/api.ts";
import { onLeave, thisPage } from "../../device/page-life.ts";
import { visible } from "../../device/preferences.ts";
import type { Membership } from "./membership.ts";

const PERIOD_MS = 2000;

/** A part of the event, for this player or team. */
export type Scope = { readonly part: Part } & Pick<Membership, "player" | "team">;

interface Wants {
  /** While this is false, nothing is asked. */
  view?(): boolean;
  /** The part to ask for. Without a scope, the whole event is asked for. */
  scope?(): Scope | undefined;
  sheets?(): boolean;
}

function queryFor(scope: Scope | undefined): string {
  if (!scope) return "";
  const { part, player, team } = scope;
  return `?${new URLSearchParams({ part, ...(player ? { player } : team && { team }) })}`;
}

/** An event as it stands. It is polled, so there is no connection to lose. */
export class Following {
  readonly view = signal<EventView | undefined>(undefined);
  /** The part that the view was asked for, if it is not the whole. */
  readonly part = signal<Part | undefined>(undefined);
  /** The live sheets, keyed by game. */
  readonly sheets = signal<ReadonlyMap<string, LiveSheet> | undefined>(undefined);
  /** A league's open games in which a stone has been thrown. */
  readonly begun = signal<readonly string[]>([]);
  /** Why the latest look failed. */
  readonly failure = signal<Failed | undefined>(undefined);
  private timer: ReturnType<typeof setTimeout> | undefined;
  private looking = false;
  private wantedAgain = false;
  /** Counts the views that were taken, so that a look can tell when it has been overtaken. */
  private taken = 0;
  private shown = "";
  private readonly wanted = thisPage();

  constructor(
    readonly id: string,
    private readonly wants: Wants = {},
  ) {
    onLeave(visible.subscribe(() => queueMicrotask(() => void this.look())));
  }

  /** Takes the latest answer whatever its version, since the version goes back when a backup is restored. */
  take(view: EventView, part?: Part): void {
    this.taken++;
    if (!this.looking) this.lookIn(PERIOD_MS);
    const [before, now] = [this.shown, JSON.stringify(view)];
    this.shown = now;
    batch(() => {
      this.part.value = part;
      if (now !== before) this.view.value = view;
    });
  }

  /** Fetches a view that is sure to include a change just made. If that fails, the next look catches up. */
  async refresh(scope = this.wants.scope?.()): Promise<void> {
    const view = await this.askFor(scope, "reload").catch(() => undefined);
    if (view) this.take(view, scope?.part);
  }

  async look(): Promise<void> {
    this.wantedAgain = this.looking;
    if (this.looking || !this.wanted()) return;
    clearTimeout(this.timer);
    this.looking = true;
    try {
      if (visible.peek() && (this.wants.view?.() ?? true)) await this.fetch();
    } catch (error) {
      this.failure.value = error as Failed;
    }
    this.looking = false;
    this.lookIn(this.wantedAgain ? 0 : PERIOD_MS);
  }

  private lookIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.look(), ms);
  }

  private askFor(scope: Scope | undefined, cache?: RequestCache): Promise<EventView> {
    return ask<EventView>(`events/${this.id}${queryFor(scope)}`, undefined, undefined, cache);
  }

  private async fetch(): Promise<void> {
    const [scope, taken] = [this.wants.scope?.(), this.taken];
    const view = await this.askFor(scope);
    batch(() => {
      this.failure.value = undefined;
      if (taken === this.taken) this.take(view, scope?.part);
    });
    if (view.phase === "entry" || !this.wants.sheets?.()) return;
    const { sheets, begun } = await ask<Sheets>(`events/${this.id}/sheets`);
    this.begun.value = begun;
    this.sheets.value = new Map(sheets.map((sheet) => [sheet.game, sheet]));
  }
}
