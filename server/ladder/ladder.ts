import { matchMaker } from "@colyseus/core";
import { otherTeam } from "../../shared/curling/stones.ts";
import { Superseded } from "../../shared/engine/storage.ts";
import type { Match } from "../../shared/match/match.ts";
import { policyOf } from "../../shared/match/policy.ts";
import type { MatchNews, Subscriber } from "../matches/events.ts";
import { SavedMatch } from "../matches/saved-match.ts";
import type { Services } from "../services.ts";
import { PlaceStore } from "./place-store.ts";
import { RatingStore } from "./rating-store.ts";

/** In ms. */
const TIME_TO_RETURN = 60_000;

/** Keeps a player to one rated match at a time, and rates each exactly once. */
export class Ladder implements Subscriber {
  readonly ratings: RatingStore;
  readonly places: PlaceStore;

  constructor(private readonly services: Services) {
    this.ratings = new RatingStore(services.store.database);
    this.places = new PlaceStore(services.store.database);
  }

  ratingChangeIn(id: string, match: Match): Promise<number> {
    return this.ratings.changeIn(id, match);
  }

  async matchFinished({ id, match }: MatchNews): Promise<void> {
    if (!policyOf(match).rating) return;
    const { players, winner } = match;
    const result = players &&
      winner && { winner: players[winner].id, loser: players[otherTeam(winner)].id };
    const change = await this.ratings.conclude(id, result);
    this.services.live.get(id)?.showRating(change);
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

    const { journal } = new SavedMatch(this.services, stored);
    if (journal.match.phase !== "over") {
      if (await matchMaker.driver.has(code)) return code;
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
