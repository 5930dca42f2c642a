import type { DatabaseAddress } from "../process/config.ts";
import { Database } from "./database.ts";
import { EndingStore } from "./endings.ts";
import { MatchStore } from "./matches.ts";
import { SettingStore } from "./settings.ts";

/** The queries that every feature uses. A feature makes its own from `database`. */
export interface Store {
  readonly database: Database;
  readonly settings: SettingStore;
  readonly matches: MatchStore;
  readonly endings: EndingStore;
}

/** Opens the store. If `upgrade` is false, tables of an older version are refused. */
export async function openStore(address: DatabaseAddress, upgrade = true): Promise<Store> {
  const database = await Database.open(address, upgrade);
  return {
    database,
    settings: new SettingStore(database),
    matches: new MatchStore(database),
    endings: new EndingStore(database),
  };
}
