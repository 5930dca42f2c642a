import { signal } from "@preact/signals";
import { keepTrying } from "../../shared/clock.ts";
import type { EndRecord, EndShot } from "../../shared/record/timeline.ts";
import type { Failed } from "../device/api.ts";
import type { Connection } from "./connection.ts";
import type { Snapshot } from "./snapshot.ts";

/** Fetches and keeps the records of ends, whose paths are too bulky for the synced state. */
export class Ends {
  private readonly records = signal<Readonly<Record<string, EndRecord>>>({});
  /** A key for the latest request. Older requests are no longer retried. */
  private moment = "";
  private fetching: Promise<unknown> = Promise.resolve();

  constructor(private readonly connection: Connection) {}

  get(matchId: string, end: number): EndRecord | undefined {
    return this.records.value[`${matchId} ${end}`];
  }

  close(): void {
    this.moment = "";
  }

  /** Fetches `end`, unless nothing can have changed since the last time. */
  keepUp({ matchId, shot, sessionId, lastShot }: Snapshot, end: number): void {
    const moment = [matchId, end, shot, sessionId, lastShot?.violation?.restored].join();
    if (moment === this.moment) return;
    this.moment = moment;
    const trying = {
      every: 2000,
      wanted: () => moment === this.moment,
      passes: (error: unknown) => (error as Failed).passing,
    };
    this.fetching = this.fetching
      .then(() => keepTrying(() => this.load(matchId, end), trying))
      .catch(() => {});
  }

  private async load(matchId: string, end: number): Promise<void> {
    const known = this.get(matchId, end);
    if (known?.score) return;
    const kept = known?.shots.filter(isFinal) ?? [];
    const news = await this.connection.end(matchId, end, (kept.at(-1)?.shot ?? -1) + 1);
    const record = { ...news, shots: [...kept, ...news.shots] };
    this.records.value = { ...this.records.peek(), [`${matchId} ${end}`]: record };
  }
}

/** Whether a shot can no longer change. A tick that stands may be taken back while it is the latest shot. */
const isFinal = (shot: EndShot, index: number, shots: readonly EndShot[]): boolean =>
  !shot.moving && (index < shots.length - 1 || shot.violation?.restored !== false);
