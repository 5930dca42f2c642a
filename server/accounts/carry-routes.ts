import { json, type Request, type RequestHandler, Router } from "express";
import { z } from "zod";
import { Refused } from "../../shared/problems.ts";
import {
  type Arrival,
  bareCode,
  type Belongings,
  CARRY_CODE_LENGTH,
  CARRY_MINUTES,
  MOST_CARRIED_SECRETS,
  MOST_HELD_COPIES,
} from "../../shared/protocol/carry.ts";
import { deviceSecret, parse } from "../../shared/protocol/messages.ts";
import { jsonBody } from "../http/body.ts";
import { perAddress } from "../http/rate-limit.ts";
import { MAX_PARCEL_BYTES } from "../process/limits.ts";
import { newCode, shortHashOf } from "../process/secrets.ts";
import type { Services } from "../services.ts";
import type { Accounts } from "./accounts.ts";
import { CarryStore } from "./carry-store.ts";
import type { Copies } from "./copies.ts";
import { stretch } from "./passwords.ts";
import { seal, unseal } from "./sealing.ts";
import type { Session } from "./sessions.ts";

const LEAVING_RULE = `Send items, whose values are text, and up to ${MOST_CARRIED_SECRETS} devices.`;
const leaving = z.object(
  {
    items: z.record(z.string(), z.string(LEAVING_RULE), LEAVING_RULE),
    devices: z
      .array(deviceSecret, LEAVING_RULE)
      .max(MOST_CARRIED_SECRETS, LEAVING_RULE)
      .default([]),
  },
  LEAVING_RULE,
);
const TAKING_RULE = "Send an object with code.";
const taking = z.object({ code: z.string(TAKING_RULE).transform(bareCode) }, TAKING_RULE);
const HOLDING_RULE = `"held" is a list of up to ${MOST_HELD_COPIES} copies.`;
const holding = z.object(
  { held: z.array(deviceSecret, HOLDING_RULE).max(MOST_HELD_COPIES, HOLDING_RULE).default([]) },
  TAKING_RULE,
);
const owning = z.object({ device: deviceSecret }, "Send an object with device.");

interface Parcel {
  readonly items: Belongings;
  readonly devices: readonly string[];
  readonly account?: Session;
}

/**
 * Middleware for after the body is read. If the body's `device` is a copy, it is replaced with the original
 * secret, and the copy is left in `locals`.
 */
export const asOriginal =
  (copies: Copies): RequestHandler =>
  async ({ body }, { locals }, next) => {
    const given: unknown = body?.device;
    if (typeof given === "string") body.device = await copies.originalOf(given);
    if (given !== body?.device) locals.copy = given;
    next();
  };

/** Holds a device's storage for a few minutes, for another browser to take once. */
export function carryRoutes({ config, store, shares }: Services, accounts: Accounts): Router {
  const { sessions, copies } = accounts;
  const parcels = new CarryStore(store.database);
  const wrongCodes = perAddress(config, "wrongCodes", { skipSuccessfulRequests: true });

  async function open(request: Request): Promise<Parcel> {
    const key = await stretch(parse(taking, request.body).code, shares.of(request));
    const sealed = await parcels.take(shortHashOf(key.toString("hex")));
    if (!sealed) throw new Refused({ code: "noSuchParcel" });
    return JSON.parse(unseal(sealed, key)) as Parcel;
  }

  return Router()
    .post(
      "/",
      perAddress(config, "parcels"),
      json({ limit: MAX_PARCEL_BYTES }),
      async (request, response) => {
        const parcel: Parcel = {
          ...parse(leaving, request.body),
          account: await sessions.of(request),
        };
        const [text, share] = [JSON.stringify(parcel), shares.of(request)];
        if (!share.allowances.take("parcels"))
          throw new Refused({
            code: "tooManyRequests",
            what: "moves to another browser",
            seconds: 60,
          });
        share.allowances.owe("parcels", text.length);
        const code = newCode(CARRY_CODE_LENGTH);
        const key = await stretch(code, share);
        await parcels.leave({
          code_hash: shortHashOf(key.toString("hex")),
          body: seal(text, key),
          expires_at: Date.now() + CARRY_MINUTES * 60_000,
        });
        response.json({ code });
      },
    )
    .use(jsonBody)
    .post("/take", wrongCodes, async (request, response) => {
      const ended = await copies.endedAmong(parse(holding, request.body).held);
      const { items, devices, account } = await open(request);
      // A browser that is signed in stays so. Otherwise it gets a sign-in of its own, which can be ended alone.
      const signsIn =
        account &&
        !(await sessions.of(request)) &&
        (await accounts.store.hasSession(account.session));
      response.json({
        items,
        devices: await Promise.all(devices.map((device) => copies.make(device, devices[0]!))),
        ended,
        token: signsIn ? await sessions.tokenFor(account) : undefined,
      } satisfies Arrival);
    })
    .post("/cancel", wrongCodes, async (request, response) => {
      await open(request);
      response.json({});
    })
    .post("/copies", async (request, response) => {
      response.json({ copies: await copies.count(parse(owning, request.body).device) });
    })
    .post("/take-back", perAddress(config, "parcels"), async (request, response) => {
      await copies.end(parse(owning, request.body).device);
      response.json({ copies: 0 });
    });
}
