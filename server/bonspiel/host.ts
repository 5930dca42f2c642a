import { type Bonspiel, isOpen } from "../../shared/bonspiel/bonspiel.ts";
import { HOSTED_ROOMS } from "../process/limits.ts";
import { log } from "../process/log.ts";
import type { Bonspiels } from "./bonspiels.ts";
import { hostedGames, openOnlyIn } from "./games.ts";
import type { StoredEvent } from "./store.ts";

/** How soon a game is taken up again after its process has died, in ms. */
const ROUND_MS = 5000;

export interface Rooms {
  isOpen(code: string): boolean | Promise<boolean>;
  /** Loads the room if no process has it, and makes it read its event again. */
  wake(code: string): Promise<unknown>;
}

/** Keeps rooms open for the games that go on with nobody there, within each payer's places. */
export class Host {
  /** By payer, the codes of the rooms here that stay loaded when they are empty. */
  private readonly places = new Map<string, Set<string>>();
  private timer: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(
    private readonly bonspiels: Bonspiels,

    private readonly rooms: Rooms,
  ) {
    bonspiels.listeners.push((stored, before) => void this.follow(stored, before).catch(warn));
  }

  /** Looks for games that have no room, now and from time to time. */
  async start(): Promise<void> {
    try {
      for (const { id, payer } of await this.bonspiels.store.hosted())
        if (this.hasPlace(payer)) await this.openRooms(await this.bonspiels.recent(id));
    } catch (error) {
      if (!this.closed) warn(error);
    }
    if (!this.closed) this.timer = setTimeout(() => void this.start(), ROUND_MS).unref();
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
  }

  /** Whether the room has one of the payer's places, which it takes if one is free. */
  claim(payer: string, code: string): boolean {
    const taken = this.places.get(payer) ?? new Set<string>();
    if (this.hasPlace(payer)) this.places.set(payer, taken.add(code));
    return taken.has(code);
  }

  release(payer: string, code: string): void {
    const taken = this.places.get(payer);
    if (taken?.delete(code) && taken.size === 0) this.places.delete(payer);
  }

  private hasPlace(payer: string): boolean {
    return !this.closed && (this.places.get(payer)?.size ?? 0) < HOSTED_ROOMS;
  }

  /**
   * Tells open rooms at once that their game is closed or has lost a player. Other rooms find out when
   * loaded.
   */
  private async follow(stored: StoredEvent, before: Bonspiel): Promise<void> {
    const { players, games } = stored.event;
    const kept = new Set(players);
    const left = new Set(before.players.filter((each) => !kept.has(each)).map(({ team }) => team));
    const weakened = games.filter(
      (game) => isOpen(game) && game.teams.some((team) => left.has(team)),
    );
    for (const { venue } of [...openOnlyIn(before, stored.event), ...weakened])
      if (await this.rooms.isOpen(venue!.code)) await this.rooms.wake(venue!.code);
    if (stored.event.games !== before.games || before.paused) await this.openRooms(stored);
  }

  private async openRooms({ event, payer }: StoredEvent): Promise<void> {
    for (const { venue } of hostedGames(event)) {
      const { code } = venue!;
      if (!this.hasPlace(payer) || (await this.rooms.isOpen(code))) continue;
      // One room that cannot be loaded must not keep the others shut.
      await this.rooms.wake(code).catch(warn);
    }
  }
}

const warn = (error: unknown): void =>
  log.warn({ cause: (error as Error).message }, "Could not open an event's rooms");
