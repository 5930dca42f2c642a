import type { Client } from "@colyseus/core";
import { shareOf } from "../colyseus/transport.ts";
import { OWN_SHARE, type Share } from "../process/share.ts";

/** Which address's share pays for a room's work. */
export class Billing {
  /** The share that pays for stones and the computer: the last thrower's, or else the first arrival's. */
  play: Share = OWN_SHARE;
  private largest: Share | undefined;

  constructor(private readonly clients: readonly Client[]) {}

  /**
   * The share that pays for sending: the address with the most sockets here, so that a crowd cannot hold up
   * other people's stones.
   */
  get audience(): Share {
    if (this.largest) return this.largest;
    const counts = new Map<Share, number>([[OWN_SHARE, 0]]);
    for (const share of this.clients.map(shareOf)) counts.set(share, (counts.get(share) ?? 0) + 1);
    return (this.largest = [...counts].toSorted((a, b) => b[1] - a[1])[0]![0]);
  }

  peopleChanged(): void {
    this.largest = undefined;
    if (this.play === OWN_SHARE && this.clients[0]) this.play = shareOf(this.clients[0]);
  }
}
