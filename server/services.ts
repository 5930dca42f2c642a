import type { MatchMakerDriver } from "@colyseus/core";
import type { EndRecord } from "../shared/record/timeline.ts";
import type { Copies } from "./accounts/copies.ts";
import type { Sessions } from "./accounts/sessions.ts";
import type { Bonspiels } from "./bonspiel/bonspiels.ts";
import type { Host } from "./bonspiel/host.ts";
import type { Cluster } from "./colyseus/cluster.ts";
import type { Listings } from "./colyseus/listings.ts";
import type { Analyst } from "./computer/analyst.ts";
import type { ComputerPool } from "./computer/pool.ts";
import type { Ladder } from "./ladder/ladder.ts";
import type { MatchEvents } from "./match/events.ts";
import type { Config } from "./process/config.ts";
import type { Load } from "./process/load.ts";
import type { Shares } from "./process/share.ts";
import type { Notifier } from "./push/notifier.ts";
import type { Store } from "./store/store.ts";

/** A room that is open in this process. */
export interface OpenRoom {
  recentEnd(matchId: string, end: number): EndRecord | undefined;
  showRating(change: number): void;
}

/** What rooms and routes share. */
export interface Services {
  readonly config: Config;
  readonly store: Store;
  readonly events: MatchEvents;
  readonly ladder: Ladder;
  readonly bonspiels: Bonspiels;
  readonly host: Host;
  readonly notifier: Notifier;
  readonly computerPool: ComputerPool;
  readonly analyst: Analyst;
  readonly sessions: Sessions;
  readonly copies: Copies;
  readonly load: Load;
  readonly shares: Shares;
  readonly listings: Listings & MatchMakerDriver;
  readonly cluster: Cluster | undefined;
  /** By match id. */
  readonly live: Map<string, OpenRoom>;
}
