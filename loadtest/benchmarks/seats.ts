/** Bare clients, for benchmarks that play by themselves. */
import { Client, type Room } from "@colyseus/sdk";
import { ROOM_NAME } from "../../shared/protocol/room.ts";
import type { CurlingState } from "../../shared/protocol/state.ts";

export type Seat = Room<unknown, CurlingState>;

export async function enter(url: string, code: string, settings?: object): Promise<Seat> {
  const room: Seat = await new Client(url).joinOrCreate(ROOM_NAME, { code, settings });
  room.reconnection.enabled = false;
  await new Promise((resolve) => room.onStateChange.once(resolve));
  return room;
}

export async function enterMany(
  url: string,
  count: number,
  code: (index: number) => string,
): Promise<Seat[]> {
  const rooms: Seat[] = [];
  while (rooms.length < count) rooms.push(await enter(url, code(rooms.length)));
  return rooms;
}

export function play(room: Seat, call: object): Promise<void> {
  const { shot } = room.state;
  room.send("throw", { shot, ...call });
  return new Promise((resolve) => {
    const check = (): void => {
      if (room.state.shot === shot) return;
      room.onStateChange.remove(check);
      resolve();
    };
    room.onStateChange(check);
  });
}

export const leave = (rooms: Seat[]): Promise<unknown> =>
  Promise.all(rooms.map((room) => room.leave()));
