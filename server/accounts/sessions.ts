import { JWT } from "@colyseus/auth/JWT";
import type { Request } from "express";
import { StoreUnavailable } from "../../shared/engine/storage.ts";
import type { Account } from "../../shared/match/parties.ts";
import type { AccountStore } from "./store.ts";

export interface Session extends Account {
  readonly session: string;
}

/** A token is signed, and names a session in the store, so that signing out ends it. */
export class Sessions {
  private constructor(private readonly accounts: AccountStore) {}

  static async open(accounts: AccountStore): Promise<Sessions> {
    JWT.settings.secret = await accounts.signingSecret();
    return new Sessions(accounts);
  }

  async tokenFor({ id, name }: Account): Promise<string> {
    return JWT.sign({ id, name, session: await this.accounts.openSession(id) });
  }

  /** Who is asking, if they are signed in. */
  async of(request: Request): Promise<Session | undefined> {
    const token = /^Bearer (.+)/.exec(request.get("Authorization") ?? "")?.[1];
    const claims = token && (await JWT.verify<Session>(token).catch(() => undefined));
    if (!claims) return undefined;
    // While the store is down the signature has to do, or a player could not get back to a match.
    const name = await this.accounts
      .nameIn(claims.session)
      .catch((error: unknown) => (error instanceof StoreUnavailable ? claims.name : undefined));
    return name === undefined ? undefined : { ...claims, name };
  }
}
