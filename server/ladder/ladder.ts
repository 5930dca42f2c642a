import { otherTeam } from "../../shared/curling/stones.ts";
import { policyOf } from "../../shared/match/policy.ts";
import type { MatchNews, Subscriber } from "../match/events.ts";
import { Journal, Superseded, type MatchServices } from "../match/journal.ts";
import type { RatingStore } from "../store/ratings.ts";
import type { Store } from "../store/store.ts";

/** In ms. */
const TIME_TO_RETURN = 60_000;

interface Rooms {
  isOpen(code: string): boolean | Promise<boolean>;
  /** Is told what the winner of a match gained. */
  showRating(matchId: string, change: number): void;
}

/** Keeps a player to one rated match at a time, and rates each exactly once. */
export class Ladder implements Subscriber {
  constructor(
    private readonly services: MatchServices & { readonly store: Store },
    private readonly rooms: Rooms,
  ) {}

  private get ratings(): RatingStore {
    return this.services.store.ratings;
  }

  async matchFinished({ id, match }: MatchNews): Promise<void> {
    if (!policyOf(match).rating) return;
    const { players, winner } = match;
    const result = players &&
      winner && { winner: players[winner].id, loser: players[otherTeam(winner)].id };
    this.rooms.showRating(id, await this.ratings.conclude(id, result));
  }

  async matchLost(id: string): Promise<void> {
    await this.ratings.conclude(id);
  }

  /**
   * Frees a player to move on, if that is possible, and otherwise returns the code of the rated match
   * that holds them. One that neither player has come back to since a restart is void, a
   * minute after this was first asked.
   */
  async release(playerId: string): Promise<string | void> {
    const [engagement] = await this.ratings.engagements(playerId);
    if (!engagement) return;
    const { match_id: id, code, missing_since } = engagement;
    const stored = await this.services.store.matches.ifReadable({ id });
    if (!stored) return this.matchLost(id);

    const journal = new Journal(this.services, stored);
    if (journal.match.phase !== "over") {
      if (await this.rooms.isOpen(code)) return code;
      if (missing_since === null) await this.ratings.markMissing(id, Date.now());
      if (Date.now() - Number(missing_since ?? Infinity) < TIME_TO_RETURN) return code;
      try {
        if (journal.match.players) await journal.append({ type: "void", lapse: "bothAway" });
      } catch (error) {
        if (error instanceof Superseded) return code;
        throw error;
      }
    }
    await this.matchFinished({ id, code, match: journal.match });
  }
}
