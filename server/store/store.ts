import type { DatabaseAddress } from "../config.ts";
import { Database } from "./database.ts";
import { MatchStore } from "./matches.ts";
import { SeatStore } from "./seats.ts";

export interface Store {
  readonly database: Database;
  readonly matches: MatchStore;
  readonly seats: SeatStore;
}

export async function openStore(address: DatabaseAddress): Promise<Store> {
  const database = await Database.open(address);
  return { database, matches: new MatchStore(database), seats: new SeatStore(database) };
}
