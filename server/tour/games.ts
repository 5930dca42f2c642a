import { matchMaker } from "@colyseus/core";
import { Superseded } from "../../shared/engine/storage.ts";
import { computerPlays } from "../../shared/match/settings.ts";
import type { FrozenRink } from "../../shared/match/skill/rink-schema.ts";
import { drawLot } from "../../shared/match/skill/misses.ts";
import { Refused } from "../../shared/problems.ts";
import { UnreadableRecord } from "../../shared/record/reader.ts";
import { aftermath, type Finished, tierAfter } from "../../shared/tour/aftermath.ts";
import { type Mode, openingFor } from "../../shared/tour/games.ts";
import { offNightIce } from "../../shared/tour/night.ts";
import { checkIdle, nextGame, type OpenGame, withWatchTaken } from "../../shared/tour/rink.ts";
import { TUNING } from "../../shared/tour/tuning.ts";
import { newHeader } from "../matches/create.ts";
import type { MatchNews, Subscriber } from "../matches/events.ts";
import { SavedMatch } from "../matches/saved-match.ts";
import { logFailure } from "../process/log.ts";
import { newGameCode } from "../process/secrets.ts";
import { OWN_SHARE, type Share } from "../process/share.ts";
import type { Services } from "../services.ts";
import type { StoredMatch } from "../store/match-reader.ts";
import { matchRow } from "../store/matches.ts";
import { noteResult } from "./history.ts";
import { playOut } from "./play-out.ts";
import type { RinkStore, StoredRink } from "./store.ts";

/** How long other processes leave a game to the one that took it up, and how soon it is tried again, in ms. */
const LEASE = 10_000;

/**
 * Takes each rink's game from its start to its aftermath. The rink's row says which game is open, and
 * every step starts from what is stored. So any process can take the next, and none is taken twice.
 */
export class TourGames implements Subscriber {
  /** The work under way, by rink id. */
  private readonly attending = new Map<string, Promise<void>>();
  private closed = false;

  constructor(
    private readonly services: Services,
    private readonly rinks: RinkStore,
  ) {}

  async begin(id: string, mode: Mode, friend?: FrozenRink): Promise<OpenGame> {
    const rationed = mode === "watch" && this.services.config.rateLimits;
    const { rink: playing } = await this.rinks.change(id, (before) => {
      checkIdle(before);
      const rested = offNightIce(before, Date.now());
      const rink = friend ? before : rationed ? withWatchTaken(rested, Date.now()) : rested;
      const { settings, ...opening } = openingFor(nextGame(rested, friend), mode);
      const drawn = newHeader(settings, opening);
      // Even the lot follows from the seed.
      const header = { ...drawn, hammer: drawLot(drawn.seed!, -1) };
      const game = { matchId: header.id, code: newGameCode(), mode };
      return {
        rink: { ...rink, game },
        also: (tx) =>
          tx
            .insertInto("matches")
            .values(matchRow(game.code, 1, header, "played"))
            .execute(),
      };
    });
    return playing.game!;
  }

  /** Hands the rink's game to the computer. If `matchId` is given, that must still be the open game. */
  handOver(id: string, matchId?: string): Promise<StoredRink> {
    return this.rinks.change(id, (rink) => {
      if (!rink.game || (matchId && rink.game.matchId !== matchId))
        throw new Refused({ code: "noGameOpen" });
      return {
        rink:
          rink.game.mode === "watch" ? rink : { ...rink, game: { ...rink.game, mode: "watch" } },
      };
    });
  }

  /** Whether the game has been left to the computer, is over, or has a missing or damaged match. */
  async needsNoKeeper({ mode, matchId }: OpenGame, share: Share): Promise<boolean> {
    if (mode === "watch") return true;
    const stored = await this.services.store.matches
      .byId(matchId, share)
      .catch((error: unknown) =>
        error instanceof UnreadableRecord ? undefined : Promise.reject(error),
      );
    return !stored || stored.timeline.match.phase === "over";
  }

  /** Takes the rink's game as far as it can go. It never rejects, and the next call retries any failure. */
  attend(id: string, share = OWN_SHARE): Promise<void> {
    const work =
      this.attending.get(id) ??
      this.takeOn(id, share)
        .catch((error: unknown) => {
          if (!(error instanceof Refused) && !this.closed)
            logFailure("A game on the Tour failed", error, { rink: id });
        })
        .finally(() => this.attending.delete(id));
    this.attending.set(id, work);
    return work;
  }

  async matchFinished({ match }: MatchNews): Promise<void> {
    const id = match.tour?.rinks[1].id;
    if (!id) return;
    // A look that is under way may have read the match before it ended.
    await this.attending.get(id);
    await this.attend(id);
  }

  /** Attends, one at a time, to games that a crash interrupted and games that have been left for a day. */
  async attendToDue(): Promise<void> {
    for (const id of await this.rinks.due(Date.now())) if (!this.closed) await this.attend(id);
  }

  close(): void {
    this.closed = true;
  }

  private async takeOn(id: string, share: Share): Promise<void> {
    const stored = await this.rinks.read(id);
    const { game } = stored.rink;
    if (!game) return;
    const match = await this.services.store.matches.ifReadable({ id: game.matchId }, share);
    if (!match) return this.forget(id, game.matchId);
    const { phase, settings } = match.timeline.match;
    if (phase === "over") return this.conclude(id, match, share);

    if (game.mode === "play") {
      const dueAt = match.touchedAt + TUNING.leftFor;
      if (dueAt > Date.now()) return void (await this.rinks.putOff(stored, dueAt));
      await this.handOver(id, game.matchId);
      return this.takeOn(id, share);
    }
    // A stone that is on its way is left to its room.
    if (phase === "sliding" && (await matchMaker.driver.has(game.code))) return;
    if (!computerPlays(settings, 1)) await this.recordHandOver(match);
    else if (await this.rinks.putOff(stored, Date.now() + LEASE))
      await playOut(this.services, match, share);
    else return;
    this.services.live.get(game.matchId)?.reload();
    return this.takeOn(id, share);
  }

  /** Records the hand-over, after which nobody can move. If someone just has, the next look tries again. */
  private async recordHandOver(match: StoredMatch): Promise<void> {
    await new SavedMatch(this.services, match).journal
      .append({ type: "handOver" })
      .catch((error: unknown) => error instanceof Superseded || Promise.reject(error));
  }

  private async conclude(id: string, { record }: StoredMatch, share: Share): Promise<void> {
    const review = await this.services.computerPool.review(record, share);
    const finished: Finished = {
      matchId: record.id,
      seed: record.seed!,
      game: record.tour!,
      review,
    };
    const copies = await this.rinks.copiesFor(tierAfter(finished), id);
    await this.rinks.change(id, (before) => {
      if (before.game?.matchId !== record.id) return { rink: before };
      const rink = aftermath(before, finished, copies);
      return rink.last!.number
        ? { rink, also: (tx) => noteResult(tx, id, rink.last!, Date.now()) }
        : { rink };
    });
  }

  /** A game whose match is gone or damaged does not count. */
  private async forget(id: string, matchId: string): Promise<void> {
    await this.rinks.change(id, (rink) => ({
      rink: rink.game?.matchId === matchId ? { ...rink, game: undefined } : rink,
    }));
  }
}
