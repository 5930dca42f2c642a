import { matchMaker } from "@colyseus/core";
import { ROOM_NAME } from "../../shared/protocol/room.ts";
import type { Config } from "../process/config.ts";

/** Loads a room with nobody in it, unless a process has it. Returns false if there is no space for it. */
export async function openRoom(code: string, { maxRooms }: Config): Promise<boolean> {
  if (await matchMaker.driver.has(code)) return true;
  if (matchMaker.stats.local.roomCount >= maxRooms) return false;
  // Joining is how Colyseus makes sure of one room for a code. The seat that it reserves is never taken.
  await matchMaker.joinOrCreate(ROOM_NAME, { code });
  return true;
}
