import { once } from "node:events";
import { CloseCode, matchMaker } from "@colyseus/core";
import { RedisPresence } from "@colyseus/redis-presence";
import { Redis } from "ioredis";
import { StartupError } from "../process/config.ts";
import { log } from "../process/log.ts";
import { ClusterDriver } from "./driver.ts";
import { connectionsOf, localListing } from "./internals.ts";

/** In ms. */
const TIMING = { command: 1500, reconnect: 500, check: 10_000, ping: 2000, silence: 3000 } as const;

/** A connection that stays silent while a reply is due is dropped and made again. */
const RECONNECTING = {
  retryStrategy: () => TIMING.reconnect,
  socketTimeout: TIMING.silence,
  connectTimeout: TIMING.silence,
};

/** This process's part in a cluster that meets in Redis. */
export class Cluster {
  readonly driver: ClusterDriver;
  readonly presence: RedisPresence;
  private readonly timer = setInterval(() => void this.checkListings(), TIMING.check).unref();
  /** Without this, a connection that only listens would never find that it has gone silent. */
  private readonly pinger = setInterval(() => {
    for (const each of [this.redis, ...connectionsOf(this.presence)])
      if (each.status === "ready") each.ping().catch(() => {});
  }, TIMING.ping).unref();

  /**
   * Whether Redis has just come back, perhaps from a snapshot that lacks the latest changes and lists closed
   * rooms.
   */
  private wasAway = false;

  private constructor(
    url: string,
    private readonly redis: Redis,
  ) {
    this.driver = new ClusterDriver(redis);
    // Colyseus does not expect presence to fail, so its commands wait for Redis to come back.
    this.presence = new RedisPresence(
      new Redis(url, { ...RECONNECTING, maxRetriesPerRequest: null }),
    );
    // Silence the two presence connections, which would each log every retry. One warning is enough.
    for (const each of connectionsOf(this.presence))
      each.removeAllListeners("error").on("error", () => {});
    const noteLoss = (): unknown =>
      redis.once("reconnecting", () => log.warn("Redis cannot be reached"));
    noteLoss();
    redis.on("ready", () => {
      log.info("Redis is back");
      noteLoss();
      this.wasAway = true;
      void this.checkListings();
    });
  }

  static async join(url: string): Promise<Cluster> {
    const redis = new Redis(url, {
      ...RECONNECTING,
      enableOfflineQueue: false,
      commandTimeout: TIMING.command,
    });
    try {
      await once(redis, "ready");
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      throw new StartupError(`Cannot reach Redis at REDIS_URL: ${message || code}`);
    }
    redis.on("error", () => {});
    return new Cluster(url, redis);
  }

  healthy(): Promise<boolean> {
    return this.redis.ping().then(Boolean, () => false);
  }

  close(): void {
    clearInterval(this.timer);
    clearInterval(this.pinger);
  }

  /** Makes Redis agree with the rooms here. A room that another process now has is given up. */
  private async checkListings(): Promise<void> {
    const { driver } = this;
    try {
      if (this.wasAway) {
        const ours = await driver.query({ processId: matchMaker.processId });
        for (const { roomId } of ours) driver.doubtful.add(roomId);
        this.wasAway = false;
      }
      const doubtful = [...driver.doubtful];
      driver.doubtful.clear();
      for (const roomId of doubtful) {
        const listing = driver.own.has(roomId) && localListing(roomId);
        await (listing ? driver.persist(listing) : driver.remove(roomId));
      }
      const listed = await driver.findByIds([...driver.own]);
      for (const roomId of driver.own) {
        const listing = localListing(roomId);
        if (!listing || listed.get(roomId)?.processId === matchMaker.processId) continue;
        await driver.insert(listing);
        const { processId } = (await driver.findByIds([roomId])).get(roomId) ?? listing;
        if (processId !== matchMaker.processId)
          void matchMaker.getLocalRoomById(roomId)?.disconnect(CloseCode.SERVER_SHUTDOWN);
      }
      await matchMaker.stats.persist(true);

      // A process that fails its check loses its listings, so that the lobby does not go on showing them.
      const listening = await this.presence.channels("p:*");
      const known = [...(await matchMaker.stats.fetchAll()), ...(await driver.inLobby())];
      const silent = [...new Set(known.map(({ processId }) => processId))].filter(
        (id) => id !== matchMaker.processId && !listening.includes(`p:${id}`),
      );
      await Promise.all(silent.map(matchMaker.healthCheckProcessId));
    } catch (error) {
      log.warn({ cause: (error as Error).message }, "Could not check the rooms' listings");
    }
  }
}
