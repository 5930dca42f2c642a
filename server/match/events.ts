import { setTimeout as sleep } from "node:timers/promises";
import type { Match } from "../../shared/match/match.ts";
import { awaitsPlayers, policyOf } from "../../shared/match/policy.ts";
import { logFailure } from "../process/log.ts";
import { StoreUnavailable } from "../store/database.ts";
import type { Store } from "../store/store.ts";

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
  /** A match has expired, or cannot be read. */
  matchLost?(id: string): unknown;
}

const RETRY_MS = 1000;
/** For so long after an ending is noted, the action that ends the match may still be on its way. */
const LAST_ACTION_MS = 60_000;

/** Different for each throw and decision, and nothing while nobody is to play. */
export const turnOf = (match: Match): string | undefined =>
  match.phase === "sliding" || match.phase === "over" || awaitsPlayers(match)
    ? undefined
    : `${match.shot} ${match.phase} ${match.turnTeam}`;

function deliver(subscriber: Subscriber, news: MatchNews): unknown {
  if (news.match.phase === "over") return subscriber.matchFinished?.(news);
  return turnOf(news.match) && subscriber.turnBegan?.(news);
}

/** Whether a subscriber must not miss its end. */
export const isAwaited = (match: Match): boolean =>
  policyOf(match).rating || policyOf(match).organised;

/** Tells the rest of the server what has been stored. Play never waits for a subscriber. */
export class MatchEvents {
  readonly subscribers = new Set<Subscriber>();

  constructor(private readonly store: Pick<Store, "matches" | "endings">) {}

  emit(news: MatchNews): void {
    const told = [...this.subscribers].map((subscriber) => this.persist(subscriber, news));
    if (told.length === 0 || news.match.phase !== "over" || !isAwaited(news.match)) return;
    Promise.all(told)
      .then((heard) =>
        heard.every(Boolean) ? this.store.endings.forget({ match_id: news.id }) : undefined,
      )
      .catch(() => {});
  }

  /** Tells the subscribers of the matches that ended unheard, as in a crash, one match at a time. */
  async catchUp(): Promise<void> {
    for await (const ending of this.store.endings.all()) {
      const { match_id: id, noted_at } = ending;
      const stored = await this.store.matches.ifReadable({ id });
      const news = stored && { id, code: stored.code, match: stored.timeline.match };
      const goesOn = news && news.match.phase !== "over";
      if (goesOn && Date.now() - Number(noted_at) < LAST_ACTION_MS) continue;
      for (const subscriber of goesOn ? [] : this.subscribers)
        await (news ? subscriber.matchFinished?.(news) : subscriber.matchLost?.(id));
      // A server that is stopping has told nobody.
      if (this.subscribers.size > 0) await this.store.endings.forget(ending);
    }
  }

  /** For a room whose match cannot be read. Its subscribers are told at the next catching up. */
  async noteUnreadable(code: string): Promise<void> {
    const id = await this.store.matches.latestId(code);
    if (id) await this.store.endings.note(id);
  }

  /** Returns whether the subscriber has heard it. */
  private async persist(subscriber: Subscriber, news: MatchNews): Promise<boolean> {
    while (this.subscribers.has(subscriber)) {
      try {
        await deliver(subscriber, news);
        return true;
      } catch (error) {
        if (!(error instanceof StoreUnavailable)) {
          logFailure("A subscriber failed", error, { match: news.id });
          break;
        }
        await sleep(RETRY_MS);
      }
    }
    return false;
  }
}
