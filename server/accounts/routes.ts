import { type Request, Router } from "express";
import { z } from "zod";
import { name, typed } from "../../shared/curling/schemas.ts";
import type { Account } from "../../shared/match/parties.ts";
import { Refused } from "../../shared/problems.ts";
import { PASSWORD_LENGTH } from "../../shared/protocol/api.ts";
import { parse } from "../../shared/protocol/messages.ts";
import { jsonBody } from "../http/body.ts";
import { membersOnly } from "../http/members.ts";
import { perAddress } from "../http/rate-limit.ts";
import { checkPublicName } from "../process/name-filter.ts";
import { shortHashOf } from "../process/secrets.ts";
import type { Services } from "../services.ts";
import type { Accounts } from "./accounts.ts";
import { Guesses } from "./guesses.ts";
import { checkPassword, hashPassword } from "./passwords.ts";
import { isReserved } from "./reserved.ts";
import type { Session } from "./sessions.ts";

const password = typed(
  ({ length }) => length >= PASSWORD_LENGTH.least && length <= PASSWORD_LENGTH.most,
  { code: "badPassword", ...PASSWORD_LENGTH },
);
const credentials = z.object({ name, password }, "Send an object with name and password.");

/** A mark that shows that a browser once knew the password, but grants no access. `hash` is the salted hash. */
const markOf = (hash: string): string => shortHashOf(`known ${hash}`);

/** Changing a password or deleting an account takes its name and password, and not just a token. */
export function accountRoutes(
  { config, shares, club }: Services,
  { store, sessions, beforeDeleting }: Accounts,
): Router {
  const guesses = new Guesses();

  async function proven(request: Request): Promise<Account> {
    const given = parse(credentials, request.body);
    const account = await store.named(given.name);
    if (!account) throw new Refused({ code: "wrongPassword" });
    const isRight = (): Promise<boolean> =>
      checkPassword(given.password, account.password, shares.of(request));
    // A browser that has signed in before is not slowed by a guesser behind the same router.
    const isOwner =
      request.body.known === markOf(account.password) ||
      (await sessions.of(request))?.id === account.id;
    const asker = isOwner ? "owner" : shares.addressOf(request);
    // Guesses count against one password, so a reset starts afresh.
    if (!(await (config.rateLimits ? guesses.check(account.password, asker, isRight) : isRight())))
      throw new Refused({ code: "wrongPassword" });
    club.refuseIfBanned("account", account.id);
    return account;
  }

  async function sessionOf(request: Request): Promise<Session> {
    const who = await sessions.of(request);
    if (!who) throw new Refused({ code: "notSignedIn" });
    return who;
  }

  const signedIn = async (account: Account): Promise<object> => ({
    name: account.name,
    token: await sessions.tokenFor(account),
    known: markOf((await store.named(account.name))?.password ?? ""),
  });

  return Router()
    .use(perAddress(config, "passwords"))
    .post("/sign-out", async (request, response) => {
      const who = await sessions.of(request);
      if (who) await store.closeSession(who.session);
      response.json({});
    })
    .get("/sessions", async (request, response) => {
      response.json({ devices: await store.countSessions((await sessionOf(request)).id) });
    })

    .post("/sign-out-others", async (request, response) => {
      const { id, session } = await sessionOf(request);
      await store.closeSessions(id, session);
      response.json({});
    })
    .use(jsonBody)
    .post("/claim", membersOnly(club), async (request, response) => {
      const given = parse(credentials, request.body);
      if (isReserved(given.name)) throw new Refused({ code: "nameReserved" });
      checkPublicName(given.name);
      const account = await store.create(
        given.name,
        await hashPassword(given.password, shares.of(request)),
      );
      if (!account) throw new Refused({ code: "nameTaken" });
      response.json(await signedIn(account));
    })
    .post("/sign-in", async (request, response) => {
      response.json(await signedIn(await proven(request)));
    })
    .post("/password", async (request, response) => {
      const newPassword = parse(password, request.body.newPassword);
      const account = await proven(request);
      await store.setPassword(account.id, await hashPassword(newPassword, shares.of(request)));
      response.json(await signedIn(account));
    })
    .post("/delete", async (request, response) => {
      const { id } = await proven(request);
      for (const check of beforeDeleting) await check(id);
      await store.remove(id);
      response.json({});
    });
}
