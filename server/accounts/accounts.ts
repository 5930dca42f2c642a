import type { Database } from "../store/database.ts";
import { CarryStore } from "./carry-store.ts";
import { Copies } from "./copies.ts";
import { Sessions } from "./sessions.ts";
import { AccountStore } from "./store.ts";

/** Who is who. Other features build on it. */
export interface Accounts {
  readonly store: AccountStore;
  readonly sessions: Sessions;
  readonly copies: Copies;
  /** Each is asked before an account is deleted, and throws `Refused` if it still needs it. */
  readonly beforeDeleting: ((id: string) => Promise<void>)[];
}

export async function openAccounts(database: Database): Promise<Accounts> {
  const store = new AccountStore(database);
  const copies = new Copies(new CarryStore(database));
  return { store, copies, sessions: await Sessions.open(store), beforeDeleting: [] };
}
