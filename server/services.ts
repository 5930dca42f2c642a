import { matchMaker, type MatchMakerDriver } from "@colyseus/core";
import type { EndRecord } from "../shared/record/timeline.ts";
import type { Cluster } from "./colyseus/cluster.ts";
import { type Listings, LoneDriver } from "./colyseus/listings.ts";
import { ComputerPool } from "./computer/pool.ts";
import { MatchEvents } from "./matches/events.ts";
import type { Config } from "./process/config.ts";
import { Load } from "./process/load.ts";
import { Shares } from "./process/share.ts";
import { Club } from "./store/club.ts";
import { openStore, type Store } from "./store/store.ts";

/** A room that is open in this process. */
export interface OpenRoom {
  recentEnd(end: number): EndRecord | undefined;
  showRating(change: number): void;
  reload(): void;
}

/** What every room and every feature can use. */
export interface Services {
  readonly config: Config;
  readonly store: Store;
  readonly club: Club;
  readonly events: MatchEvents;
  readonly computerPool: ComputerPool;
  readonly load: Load;
  readonly shares: Shares;
  readonly listings: Listings & MatchMakerDriver;
  readonly cluster: Cluster | undefined;
  /** The rooms that are open in this process, by match id. */
  readonly live: Map<string, OpenRoom>;
}

/** Redis's client is slow to load, and a lone server does without it. */
const joinCluster = async (url: string): Promise<Cluster> =>
  (await import("./colyseus/cluster.ts")).Cluster.join(url);

export async function openServices(config: Config): Promise<Services> {
  const store = await openStore(config.database);
  const cluster = config.redisUrl ? await joinCluster(config.redisUrl) : undefined;
  return {
    config,
    store,
    club: await Club.open(store, config.monitorPassword !== undefined),
    events: new MatchEvents(store),
    cluster,
    listings: cluster?.driver ?? new LoneDriver(),
    load: new Load(() => matchMaker.stats.local.roomCount),
    shares: new Shares(config),
    computerPool: new ComputerPool(),
    live: new Map(),
  };
}

/** Closes the services. Their `users`, such as the features, are closed while the database is still open. */
export async function closeServices(
  services: Services,
  users: readonly { close?(): Promise<void> }[],
): Promise<void> {
  services.events.subscribers.clear();
  services.load.close();
  services.cluster?.close();
  await Promise.all(users.map((user) => user.close?.()));
  await Promise.all([services.store.database.close(), services.computerPool.close()]);
}
