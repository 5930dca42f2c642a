import type { DatabaseAddress } from "../process/config.ts";
import { AccountStore } from "./accounts.ts";
import { Database } from "./database.ts";
import { EventStore } from "./events.ts";
import { LadderStore } from "./ladder.ts";
import { MatchStore } from "./matches.ts";
import { PlaceStore } from "./places.ts";
import { PushStore } from "./push.ts";
import { RatingStore } from "./ratings.ts";
import { RematchStore } from "./rematches.ts";
import { SeatStore } from "./seats.ts";

export interface Store {
  readonly database: Database;
  readonly matches: MatchStore;
  readonly seats: SeatStore;
  readonly rematches: RematchStore;
  readonly places: PlaceStore;
  readonly accounts: AccountStore;
  readonly ratings: RatingStore;
  readonly ladder: LadderStore;
  readonly events: EventStore;
  readonly push: PushStore;
}

export async function openStore(address: DatabaseAddress): Promise<Store> {
  const database = await Database.open(address);
  return {
    database,
    matches: new MatchStore(database),
    seats: new SeatStore(database),
    rematches: new RematchStore(database),
    places: new PlaceStore(database),
    accounts: new AccountStore(database),
    ratings: new RatingStore(database),
    ladder: new LadderStore(database),
    events: new EventStore(database),
    push: new PushStore(database),
  };
}
