import { existsSync } from "node:fs";
import { resetPasswordOf } from "../accounts/moderation.ts";
import { AccountStore } from "../accounts/store.ts";
import { type Config, StartupError } from "../process/config.ts";
import { Database } from "../store/database.ts";

/** Gives the player a new, random password and signs them out everywhere. Returns what to print. */
export async function resetPassword(config: Config, name: string): Promise<string> {
  const { kind, target } = config.database;
  if (kind === "file" && !existsSync(target))
    throw new StartupError(`There is no database at ${JSON.stringify(target)}.`);
  // Do not upgrade the tables, since a server of an older version may be using them.
  const database = await Database.open(config.database, false);
  const accounts = new AccountStore(database);
  try {
    const account = await accounts.named(name);
    if (!account)
      throw new StartupError(`Nobody has the name ${JSON.stringify(name)} in this database.`);
    const password = await resetPasswordOf(accounts, account.id);
    return `The new password for ${account.name} is ${password}`;
  } finally {
    await database.close();
  }
}
