import { AccountStore } from "../../accounts/store.ts";
import { EventStore } from "../../bonspiel/store.ts";
import { RatingStore } from "../../ladder/rating-store.ts";
import { LadderStore } from "../../ladder/store.ts";
import { RematchStore } from "../../room/rematch-store.ts";

/** The store, with the queries of the features that tests look into. */
export const withFeatures = (store) => ({
  ...store,
  accounts: new AccountStore(store.database),
  events: new EventStore(store.database),
  ladder: new LadderStore(store.database),
  ratings: new RatingStore(store.database),
  rematches: new RematchStore(store.database),
});
