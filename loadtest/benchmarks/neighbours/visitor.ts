import { setTimeout as sleep } from "node:timers/promises";
import { Client, type Room } from "@colyseus/sdk";
import type { JoinOptions } from "../../../shared/protocol/messages.ts";
import { ROOM_NAME } from "../../../shared/protocol/room.ts";
import type { CurlingState } from "../../../shared/protocol/state.ts";

export type Seat = Room<unknown, CurlingState>;

/** Someone at one address, as a proxy on loopback would name it. */
export class Visitor {
  /** How many of its requests and messages were turned down. */
  refused = 0;
  private readonly headers: Record<string, string>;

  constructor(
    private readonly url: string,
    address: string,
  ) {
    this.headers = { "X-Forwarded-For": address };
  }

  async enter(options: JoinOptions, seat?: string): Promise<Seat> {
    const client = new Client(this.url, { headers: this.headers });
    const room: Seat = await client.joinOrCreate(ROOM_NAME, options);
    room.reconnection.enabled = false;
    room.onMessage("refused", () => this.refused++);
    await new Promise((resolve) => room.onStateChange.once(resolve));
    if (seat) room.send("sit", { seat });
    return room;
  }

  /** By POST if there is a `body`. Returns the answer's text. */
  async ask(path: string, body?: object, token?: string): Promise<string> {
    const response = await fetch(`${this.url}${path}`, {
      method: body ? "POST" : "GET",
      headers: {
        ...this.headers,
        "Content-Type": "application/json",
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify(body),
    });
    if (!response.ok) this.refused++;
    return response.text();
  }
}

/** Resolves to true at the first patch after which `holds`, or to false when `ms` are up. */
export function once(room: Seat, holds: () => unknown, ms = 60_000): Promise<boolean> {
  const met = new Promise<boolean>((resolve) => {
    const check = (): void => {
      if (!holds()) return;
      // The SDK passes over a listener if another is removed while it is calling them.
      queueMicrotask(() => room.onStateChange.remove(check));
      resolve(true);
    };
    room.onStateChange(check);
    check();
  });
  return Promise.race([met, sleep(ms, false, { ref: false })]);
}
