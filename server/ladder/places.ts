import type { Account } from "../../shared/match/parties.ts";
import { HOLD_MS, type PlaceStore } from "./place-store.ts";

const RENEW_MS = HOLD_MS / 3;

/** Holds a place for each player waiting in this room, so that the next to ask for a pairing is sent here. */
export class Places {
  /** When each player's place was last renewed. */
  private readonly held = new Map<string, number>();
  private working = false;

  constructor(
    private readonly code: string,
    private readonly store: PlaceStore,
  ) {}

  /** Whether a pairing has sent this player here. */
  expects({ id }: Account): Promise<boolean> {
    return this.store.has(id, this.code);
  }

  /** Returns false if both places are held by others, who may still be on their way. */
  async take({ id }: Account): Promise<boolean> {
    const taken = await this.store.take(id, this.code);
    if (taken) this.held.set(id, performance.now());
    return taken;
  }

  /** Call this every second, and whenever people come or go. A failure is tried again at the next call. */
  async keepFor(waiting: () => readonly Account[]): Promise<void> {
    if (this.working) return;
    this.working = true;
    await this.update(waiting).catch(() => {});
    this.working = false;
  }

  private async update(waiting: () => readonly Account[]): Promise<void> {
    for (const { id } of waiting()) {
      if (performance.now() - (this.held.get(id) ?? -Infinity) < RENEW_MS) continue;
      await this.store.renew(id, this.code);
      this.held.set(id, performance.now());
    }
    for (const id of this.held.keys()) {
      if (waiting().some((each) => each.id === id)) continue;
      await this.store.giveUp(id, this.code);
      this.held.delete(id);
    }
  }
}
