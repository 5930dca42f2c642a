/** The list of open rooms, with an index of those that are in the lobby, so that nobody reads them all. */
import { LocalDriver, type IRoomCache, type SortOptions } from "@colyseus/core";
import { localListing } from "./internals.ts";

export interface Listings {
  inLobby(): Promise<IRoomCache[]>;
}

export const isInLobby = ({ metadata }: IRoomCache): boolean =>
  Boolean(metadata?.waiting ?? metadata?.playing);

/** The driver for a process outside a cluster. Colyseus's own would scan every room for a code. */
export class LoneDriver extends LocalDriver implements Listings {
  private readonly lobby = new Map<string, IRoomCache>();

  async inLobby(): Promise<IRoomCache[]> {
    return [...this.lobby.values()];
  }

  override findOne(
    conditions: Partial<IRoomCache> & { code?: string },
    sort?: SortOptions,
  ): Promise<IRoomCache> {
    const roomId = conditions.roomId ?? conditions.code;
    if (roomId === undefined) return super.findOne(conditions, sort);
    // Colyseus's type leaves out that there may be none.
    return Promise.resolve((this.has(roomId) ? localListing(roomId) : undefined)!);
  }

  /** A room is empty when it is inserted, so this is the only way that it can enter the lobby. */
  override persist(room: IRoomCache, create?: boolean): boolean {
    const persisted = super.persist(room, create);
    if (isInLobby(room) && this.has(room.roomId)) this.lobby.set(room.roomId, room);
    else this.lobby.delete(room.roomId);
    return persisted;
  }

  override remove(roomId: string): boolean {
    this.lobby.delete(roomId);
    return super.remove(roomId);
  }
}
