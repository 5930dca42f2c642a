import { signal } from "@preact/signals";
import type { EndRecord, EndShot } from "../../shared/record/timeline.ts";
import { siteUrl } from "../device/address.ts";
import type { Snapshot } from "./snapshot.ts";

const RETRY_MS = 2000;
const TIMEOUT_MS = 10_000;

/** Fetches and keeps the records of ends, whose paths are too bulky for the synced state. */
export class Ends {
  private readonly records = signal<Readonly<Record<string, EndRecord>>>({});
  /** The end last asked for, until its answer is in. Older wishes no longer matter. */
  private wanted: { readonly path: string; readonly code: string } | undefined;
  private moment = "";
  private busy = false;

  get(matchId: string, end: number): EndRecord | undefined {
    return this.records.value[pathOf(matchId, end)];
  }

  /** Fetches `end`, unless nothing can have changed since the last time. */
  keepUp({ matchId, code, shot, sessionId, lastShot }: Snapshot, end: number): void {
    const moment = [matchId, end, shot, sessionId, lastShot?.violation?.restored].join();
    if (moment === this.moment) return;
    this.moment = moment;
    this.wanted = { path: pathOf(matchId, end), code };
    if (!this.busy) void this.work();
  }

  private async work(): Promise<void> {
    this.busy = true;
    while (this.wanted) {
      const wish = this.wanted;
      try {
        await this.load(wish.path, wish.code);
        if (this.wanted === wish) this.wanted = undefined;
      } catch {
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    this.busy = false;
  }

  private async load(path: string, code: string): Promise<void> {
    const known = this.records.peek()[path];
    if (known?.score) return;
    const kept = known?.shots.filter(isFinal) ?? [];
    const from = (kept.at(-1)?.shot ?? -1) + 1;

    const timeout = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(siteUrl(`${path}?from=${from}&room=${code}`), { signal: timeout });
    if (response.status === 404) return;
    if (!response.ok) throw new Error(response.statusText);
    const news = (await response.json()) as EndRecord;
    const record = { ...news, shots: [...kept, ...news.shots] };
    this.records.value = { ...this.records.peek(), [path]: record };
  }
}

/** A tick that stands may yet be taken back, while it is the latest shot. */
const isFinal = (shot: EndShot, index: number, shots: readonly EndShot[]): boolean =>
  !shot.moving && (index < shots.length - 1 || shot.violation?.restored !== false);

const pathOf = (matchId: string, end: number): string => `api/matches/${matchId}/ends/${end}`;
