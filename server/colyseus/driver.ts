/**
 * Colyseus's Redis driver, made safe for rooms whose id is their code. A listing belongs to the
 * process that made it, and only that process may change it. A room never waits on Redis to play.
 */
import { type IRoomCache, matchMaker, type SortOptions } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import type { Redis } from "ioredis";
import { Refused } from "../../shared/problems.ts";
import { failToJoin } from "./errors.ts";
import { localListing } from "./internals.ts";
import { isInLobby, type Listings } from "./listings.ts";

const LISTINGS = "roomcaches";
/** The set of ids of the rooms in the lobby. An id whose listing has gone is removed when the set is read. */
const LOBBY = "lobby";

/**
 * If process `ARGV[2]` owns the listing `ARGV[1]`, replaces it with `ARGV[3]` or deletes it. The room is
 * in the lobby afterwards if `ARGV[4]` is "true".
 */
const IF_OURS = `
  local listing = redis.call("hget", KEYS[1], ARGV[1])
  if not listing or cjson.decode(listing).processId ~= ARGV[2] then return 0 end
  if ARGV[3] then redis.call("hset", KEYS[1], ARGV[1], ARGV[3]) else redis.call("hdel", KEYS[1], ARGV[1]) end
  redis.call(ARGV[4] == "true" and "sadd" or "srem", KEYS[2], ARGV[1])
  return 1`;

const READ_LOBBY = `
  local listings = {}
  for _, id in ipairs(redis.call("smembers", KEYS[2])) do
    local listing = redis.call("hget", KEYS[1], id)
    if listing then table.insert(listings, listing) else redis.call("srem", KEYS[2], id) end
  end
  return listings`;

const parsed = (listing: string): IRoomCache => JSON.parse(listing) as IRoomCache;

const unavailable = (): never => {
  throw new Refused({ code: "clusterDown" });
};

/** Like `unavailable`, for the calls that matchmaking makes. */
const unavailableToJoin = (): never => failToJoin(new Refused({ code: "clusterDown" }));

export class ClusterDriver extends RedisDriver implements Listings {
  /** The rooms that this process has listed, and has not taken off again. */
  readonly own = new Set<string>();
  /** Rooms whose listing in Redis may be wrong, since a command about them got no answer. */
  readonly doubtful = new Set<string>();

  constructor(private readonly redis: Redis) {
    super(redis);
  }

  /**
   * An optional method that Colyseus uses. Of several rooms made at once with one code, it keeps the one
   * inserted.
   */
  async insert(room: IRoomCache): Promise<boolean> {
    const { roomId } = room;
    const made = await this.redis.hsetnx(LISTINGS, roomId, JSON.stringify(room)).catch(() => {
      this.doubtful.add(roomId);
      unavailableToJoin();
    });
    if (made !== 1) return false;
    this.own.add(roomId);
    if (isInLobby(room)) await this.persist(room);
    return true;
  }

  async inLobby(): Promise<IRoomCache[]> {
    const listings = await this.redis.eval(READ_LOBBY, 2, LISTINGS, LOBBY).catch(unavailable);
    return (listings as string[]).map(parsed);
  }

  override async has(roomId: string): Promise<boolean> {
    return this.own.has(roomId) || super.has(roomId).catch(unavailable);
  }

  /** Looks a room up by id, since the base driver would scan every room for a code. */
  override async findOne(
    conditions: Partial<IRoomCache> & { code?: string },
    sort?: SortOptions,
  ): Promise<IRoomCache> {
    const roomId = conditions.roomId ?? conditions.code;
    if (roomId === undefined) return super.findOne(conditions, sort);
    const own = this.own.has(roomId) && localListing(roomId);
    return own || super.findOne({ roomId }).catch(unavailableToJoin);
  }

  /** Replaces the base driver's query, which remembers a failure and would never answer again after one. */
  override async query(conditions: Partial<IRoomCache> = {}): Promise<IRoomCache[]> {
    const listings = await this.redis.hvals(LISTINGS).catch(unavailable);
    return listings
      .map(parsed)
      .filter((room) =>
        Object.entries(conditions).every(([key, value]) => room[key as keyof IRoomCache] === value),
      );
  }

  override async update(
    room: IRoomCache,
    { $set, $inc }: { $set?: Partial<IRoomCache>; $inc?: Partial<IRoomCache> },
  ): Promise<boolean> {
    Object.assign(room, $set);
    room.clients += $inc?.clients ?? 0;
    return this.persist(room);
  }

  override async persist(room: IRoomCache, create = false): Promise<boolean> {
    if (create) return this.insert(room);
    this.ifOurs(room.roomId, JSON.stringify(room), String(isInLobby(room)));
    return true;
  }

  override async remove(roomId: string): Promise<boolean> {
    this.ifOurs(roomId);
    return this.own.delete(roomId);
  }

  /** Changes a listing if it is ours. A change lost in an outage is made good when the listings are checked. */
  private ifOurs(roomId: string, ...listing: string[]): void {
    this.redis
      .eval(IF_OURS, 2, LISTINGS, LOBBY, roomId, matchMaker.processId, ...listing)
      .catch(() => this.doubtful.add(roomId));
  }
}
