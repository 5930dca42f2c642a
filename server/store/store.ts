import type { DatabaseAddress } from "../process/config.ts";
import { AccountStore } from "./accounts.ts";
import { CarryStore } from "./carry.ts";
import { Database } from "./database.ts";
import { EndingStore } from "./endings.ts";
import { EventStore } from "./events.ts";
import { LadderStore } from "./ladder.ts";
import { MatchStore } from "./matches.ts";
import { PlaceStore } from "./places.ts";
import { PushStore } from "./push.ts";
import { RatingStore } from "./ratings.ts";
import { RematchStore } from "./rematches.ts";
import { SeatStore } from "./seats.ts";
import { SettingStore } from "./settings.ts";

export interface Store {
  readonly database: Database;
  readonly settings: SettingStore;
  readonly matches: MatchStore;
  readonly endings: EndingStore;
  readonly seats: SeatStore;
  readonly rematches: RematchStore;
  readonly places: PlaceStore;
  readonly accounts: AccountStore;
  readonly ratings: RatingStore;
  readonly ladder: LadderStore;
  readonly events: EventStore;
  readonly push: PushStore;
  readonly carry: CarryStore;
}

/** Unless it may `upgrade` them, tables of an older version are refused. */
export async function openStore(address: DatabaseAddress, upgrade = true): Promise<Store> {
  const database = await Database.open(address, upgrade);
  return {
    database,
    settings: new SettingStore(database),
    matches: new MatchStore(database),
    endings: new EndingStore(database),
    seats: new SeatStore(database),
    rematches: new RematchStore(database),
    places: new PlaceStore(database),
    accounts: new AccountStore(database),
    ratings: new RatingStore(database),
    ladder: new LadderStore(database),
    events: new EventStore(database),
    push: new PushStore(database),
    carry: new CarryStore(database),
  };
}
