import { keepTrying } from "../../shared/clock.ts";
import { isOutage } from "../../shared/engine/storage.ts";
import type { Match } from "../../shared/match/match.ts";
import { policyOf } from "../../shared/match/policy.ts";
import { turnOf } from "../../shared/match/waiting.ts";
import { sum } from "../../shared/math.ts";
import { logFailure } from "../process/log.ts";
import type { Store } from "../store/store.ts";

/** A match as it is stored. */
export interface MatchNews {
  readonly id: string;
  readonly code: string;
  readonly match: Match;
}

/** A subscriber may hear the same news twice, even in two processes, and must act on it only once. */
export interface Subscriber {
  turnBegan?(news: MatchNews): unknown;
  matchFinished?(news: MatchNews): unknown;
  /** A match has expired, or cannot be read. */
  matchLost?(id: string): unknown;
  /** What the winner of a match gained, if this subscriber rated it. */
  ratingChangeIn?(id: string, match: Match): Promise<number>;
}

/** For this long after an ending is noted, the action that ends the match may still be on its way. */
const LAST_ACTION_MS = 60_000;

function deliver(subscriber: Subscriber, news: MatchNews): unknown {
  if (news.match.phase === "over") return subscriber.matchFinished?.(news);
  return turnOf(news.match) && subscriber.turnBegan?.(news);
}

/** Whether subscribers must not miss the end of this match. */
export const isAwaited = (match: Match): boolean =>
  policyOf(match).rating || policyOf(match).organised;

/**
 * Tells the rest of the server what has been stored. Play never waits for a subscriber. Before the
 * last action of an awaited match a row goes into `endings`, which is deleted once all have heard.
 */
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

  /** Notes that a room's match cannot be read. The subscribers are told at the next `catchUp`. */
  async noteUnreadable(code: string): Promise<void> {
    const id = await this.store.matches.latestId(code);
    if (id) await this.store.endings.note(id);
  }

  async ratingChangeIn(id: string, match: Match): Promise<number> {
    return sum(
      await Promise.all([...this.subscribers].map((each) => each.ratingChangeIn?.(id, match) ?? 0)),
    );
  }

  /** Delivers news, retrying through an outage. Returns whether the subscriber has heard it. */
  private persist(subscriber: Subscriber, news: MatchNews): Promise<boolean | void> {
    const wanted = (): boolean => this.subscribers.has(subscriber);
    const tell = async (): Promise<boolean> => (await deliver(subscriber, news), true);
    return keepTrying(tell, { every: 1000, wanted, passes: isOutage }).catch((error: unknown) =>
      logFailure("A subscriber failed", error, { match: news.id }),
    );
  }
}
