import { randomInt } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import PQueue from "p-queue";
import { type Bonspiel, openGameAt } from "../../shared/bonspiel/bonspiel.ts";
import { callAgain, record } from "../../shared/bonspiel/play.ts";
import { Refused } from "../../shared/problems.ts";
import { EVENT_ID_LENGTH } from "../../shared/protocol/events.ts";
import type { MatchNews, Subscriber } from "../matches/events.ts";
import { QUEUED } from "../process/limits.ts";
import { newCode, randomHex, shortHashOf } from "../process/secrets.ts";
import { OWN_SHARE, type Share } from "../process/share.ts";
import { withGamesCalled } from "./games.ts";
import { withReminders } from "./league.ts";
import { payerAt } from "./secrets.ts";
import type { EventStore, StoredEvent } from "./store.ts";

/** The least time between reads of an event from the store, in ms, however many pages and rooms follow it. */
const FRESH_MS = 400;
const MOST_CACHED = 500;

type Change = (stored: StoredEvent) => Bonspiel | Promise<Bonspiel>;

/** A `catch` handler that ignores `noSuchEvent`, since a match may outlive its event. */
export function unlessExpired(error: unknown): undefined {
  if (!(error instanceof Refused && error.problem.code === "noSuchEvent")) throw error;
}

/**
 * Events, which change only by way of the store. Each is stored whole, over the version that it was
 * made from, in one transaction with the matches that it has just called. A result is one such change.
 */
export class Bonspiels implements Subscriber {
  /** Listeners that are told of each change that this process has made. */
  readonly listeners: ((stored: StoredEvent, before: Bonspiel) => void)[] = [];
  private readonly latest = new LRUCache<string, StoredEvent>({ max: MOST_CACHED });
  private readonly reads = new LRUCache<string, Promise<StoredEvent>>({
    max: MOST_CACHED,
    ttl: FRESH_MS,
  });
  private readonly queues = new Map<string, PQueue>();

  constructor(readonly store: EventStore) {}

  /** Creates an event and returns its id. Only the hash of `key` is kept. */
  async create(
    make: (id: string, seed: number) => Bonspiel,
    key: string,
    address: string,
  ): Promise<string> {
    const id = newCode(EVENT_ID_LENGTH);
    const made = await this.store.create({
      event: make(id, randomInt(2 ** 30)),
      version: 1,
      key_hash: shortHashOf(key),
      secret: randomHex(16),
      payer: payerAt(address),
    });
    return made ? id : this.create(make, key, address);
  }

  /** The event as it is now. Throws `Refused` if there is no such event. */
  async read(id: string): Promise<StoredEvent> {
    const known = this.latest.get(id);
    const stored = await this.store.read(id, known);
    if (!stored) throw new Refused({ code: "noSuchEvent" });
    // `known` was cached before this read, so the stored version is older only after a restored backup.
    if (known && stored.version < known.version) this.latest.delete(id);
    return this.note(stored);
  }

  /** The event with every change made by this process, but perhaps not one that another has only just made. */
  async recent(id: string): Promise<StoredEvent> {
    const read = this.reads.get(id) ?? this.read(id);
    this.reads.set(id, read, { noUpdateTTL: true });
    return this.note(await read);
  }

  /**
   * Stores what `change` makes of the event, and any `newKey`. `change` runs again if another process was
   * first.
   */
  change(id: string, change: Change, share = OWN_SHARE, newKey?: string): Promise<StoredEvent> {
    const queue = this.queues.get(id) ?? new PQueue({ concurrency: 1 });
    if (!this.queues.has(id))
      this.queues.set(
        id,
        queue.on("idle", () => this.queues.delete(id)),
      );
    if (share.limited && queue.size >= QUEUED.eventChanges) throw new Refused({ code: "busy" });
    // The server's own changes, such as results, go ahead of players' requests.
    return queue.add(() => this.apply(id, change, share, newKey), {
      priority: Number(share === OWN_SHARE),
    });
  }

  /** Marks the reminders that are due, which the listeners then send. */
  async remind(now: number): Promise<void> {
    for (const id of await this.store.toRemind(now))
      await this.change(id, ({ event }) => withReminders(event, now)).catch(unlessExpired);
  }

  async matchFinished({ id, match }: MatchNews): Promise<void> {
    if (match.event)
      await this.change(match.event.id, ({ event }) => record(event, id, match)).catch(
        unlessExpired,
      );
  }

  async matchLost(matchId: string): Promise<void> {
    await this.change((await this.store.eventOf(matchId)) ?? "", ({ event }) => {
      const game = openGameAt(event, matchId);
      return game ? callAgain(event, game.id) : event;
    }).catch(unlessExpired);
  }

  private async apply(
    id: string,
    change: Change,
    share: Share,
    newKey?: string,
  ): Promise<StoredEvent> {
    for (;;) {
      const before = await this.read(id);
      await share.thread.turn(true);
      const changed = await change(before);
      const key_hash = newKey ? shortHashOf(newKey) : before.key_hash;
      // An unchanged event is not stored, since every phone would fetch the new version.
      if (key_hash === before.key_hash && isDeepStrictEqual(changed, before.event)) return before;
      const [event, upshot] = withGamesCalled(before.event, changed);
      if (upshot.called.length > 0) {
        if (!share.allowances.take("games"))
          throw new Refused({ code: "tooManyRequests", what: "new games", seconds: 60 });
        share.allowances.owe("games", upshot.called.length - 1);
      }
      const stored = { ...before, event, key_hash, version: before.version + 1 };
      if (!(await this.store.save(stored, upshot))) continue;
      this.note(stored);
      for (const listener of this.listeners) listener(stored, before.event);
      return stored;
    }
  }

  /** Caches and returns the later of `stored` and the known version, since answers may come out of order. */
  private note(stored: StoredEvent): StoredEvent {
    const known = this.latest.get(stored.event.id);
    if (known && known.version >= stored.version) return known;
    this.latest.set(stored.event.id, stored);
    return stored;
  }
}
