import { randomBytes } from "node:crypto";
import { name as aName } from "../../shared/curling/schemas.ts";
import type { Account } from "../../shared/match/parties.ts";
import { Refused } from "../../shared/problems.ts";
import type { Found } from "../../shared/protocol/club.ts";
import { parse } from "../../shared/protocol/messages.ts";
import type { Moderated } from "../feature.ts";
import { checkPublicName } from "../process/name-filter.ts";
import type { Database } from "../store/database.ts";
import { scan } from "../store/scan.ts";
import type { Accounts } from "./accounts.ts";
import { hashPassword } from "./passwords.ts";
import { isReserved } from "./reserved.ts";
import type { AccountStore } from "./store.ts";

/** Gives the account a random password, and signs it out everywhere. */
export async function resetPasswordOf(accounts: AccountStore, id: string): Promise<string> {
  const password = randomBytes(9).toString("base64url");
  await accounts.setPassword(id, await hashPassword(password));
  return password;
}

const found = ({ id, name }: Account): Found => ({
  kind: "account",
  id,
  name,
  page: `ladder&${new URLSearchParams({ player: name })}`,
  acts: ["rename", "recover", "ban", "remove"],
});

export const moderatedAccounts = (
  database: Database,
  { store, beforeDeleting }: Accounts,
): Moderated => ({
  async get(given) {
    const account = (await store.withId(given)) ?? (await store.named(given));
    return account && found(account);
  },
  async *all() {
    for await (const { id, text } of scan(database, "players")) yield found({ id, name: text });
  },
  async rename(id, given) {
    const name = parse(aName, given);
    if (isReserved(name)) throw new Refused({ code: "nameReserved" });
    checkPublicName(name);
    if (!(await store.rename(id, name))) throw new Refused({ code: "nameTaken" });
  },
  recover: async (id) => ({ password: await resetPasswordOf(store, id) }),
  shut: (id) => store.closeSessions(id),
  async remove(id) {
    for (const check of beforeDeleting) await check(id);
    await store.remove(id);
  },
});
