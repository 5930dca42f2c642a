import { setTimeout as sleep } from "node:timers/promises";
import type { Match } from "../../shared/match/match.ts";
import { awaitsPlayers } from "../../shared/match/policy.ts";
import { logFailure } from "../process/log.ts";
import { StoreUnavailable } from "../store/database.ts";
import type { MatchStore } from "../store/matches.ts";

/** A match as it is stored. */
export interface MatchNews {
  readonly id: string;
  readonly code: string;
  readonly match: Match;
}

/** It may hear the same news twice, also in two processes, and must act on it once. */
export interface Subscriber {
  turnBegan?(news: MatchNews): unknown;
  matchFinished?(news: MatchNews): unknown;
  /** The ids of the matches of which it has yet to hear, from its own tables. */
  awaited?(): Promise<readonly string[]>;
  /** One of those has expired, or cannot be read. */
  matchLost?(id: string): unknown;
}

const RETRY_MS = 1000;

/** Different for each throw and decision, and nothing while nobody is to play. */
export const turnOf = (match: Match): string | undefined =>
  match.phase === "sliding" || match.phase === "over" || awaitsPlayers(match)
    ? undefined
    : `${match.shot} ${match.phase} ${match.turnTeam}`;

function deliver(subscriber: Subscriber, news: MatchNews): unknown {
  if (news.match.phase === "over") return subscriber.matchFinished?.(news);
  return turnOf(news.match) && subscriber.turnBegan?.(news);
}

/** Tells the rest of the server what has been stored. Play never waits for a subscriber. */
export class MatchEvents {
  readonly subscribers = new Set<Subscriber>();

  constructor(private readonly store: MatchStore) {}

  emit(news: MatchNews): void {
    for (const subscriber of this.subscribers) void this.persist(subscriber, news);
  }

  /** Tells each subscriber again where its matches stand, since a crash may have lost the news. */
  async catchUp(): Promise<void> {
    for (const subscriber of this.subscribers) {
      for (const id of new Set(await subscriber.awaited?.())) {
        const stored = await this.store.ifReadable({ id });
        if (stored)
          await deliver(subscriber, { id, code: stored.code, match: stored.timeline.match });
        else await subscriber.matchLost?.(id);
      }
    }
  }

  private async persist(subscriber: Subscriber, news: MatchNews): Promise<void> {
    while (this.subscribers.has(subscriber)) {
      try {
        return void (await deliver(subscriber, news));
      } catch (error) {
        if (!(error instanceof StoreUnavailable))
          return logFailure("A subscriber failed", error, { match: news.id });
        await sleep(RETRY_MS);
      }
    }
  }
}
