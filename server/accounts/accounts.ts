import type { Database } from "../store/database.ts";
import { CarryStore } from "./carry-store.ts";
import { Copies } from "./copies.ts";
import { Sessions } from "./sessions.ts";
import { AccountStore } from "./store.ts";

/** Accounts, sessions and device copies, on which other features build. */
export interface Accounts {
  readonly store: AccountStore;
  readonly sessions: Sessions;
  readonly copies: Copies;
  /** Checks that run before an account is deleted. Each throws `Refused` if it still needs the account. */
  readonly beforeDeleting: ((id: string) => Promise<void>)[];
}

export async function openAccounts(database: Database): Promise<Accounts> {
  const store = new AccountStore(database);
  const copies = new Copies(new CarryStore(database));
  return { store, copies, sessions: await Sessions.open(store), beforeDeleting: [] };
}
