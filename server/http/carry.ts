import { json, Router } from "express";
import { z } from "zod";
import { Refused } from "../../shared/problems.ts";
import { bareCode, CARRY_CODE_LENGTH, CARRY_MINUTES } from "../../shared/protocol/carry.ts";
import { parse } from "../../shared/protocol/messages.ts";
import { hashOf } from "../bonspiel/secrets.ts";
import { newCode } from "../match/create.ts";
import { MAX_PARCEL_BYTES } from "../process/limits.ts";
import type { Services } from "../services.ts";
import { jsonBody } from "./body.ts";
import { perAddress } from "./rate-limit.ts";

const LEAVING_RULE = "Send an object with items, whose values are text.";
const leaving = z.object(
  { items: z.record(z.string(), z.string(LEAVING_RULE), LEAVING_RULE) },
  LEAVING_RULE,
);
const TAKING_RULE = "Send an object with code.";
const taking = z.object({ code: z.string(TAKING_RULE).transform(bareCode) }, TAKING_RULE);

/** Holds a device's storage for a few minutes, for another browser to take once. Its maker calls it off by taking it. */
export function carryRoutes({ config, store, shares }: Services): Router {
  const wrongCodes = perAddress(config, "wrongCodes", { skipSuccessfulRequests: true });
  return Router()
    .post(
      "/",
      perAddress(config, "parcels"),
      json({ limit: MAX_PARCEL_BYTES }),
      async (request, response) => {
        const body = JSON.stringify(parse(leaving, request.body));
        const share = shares.of(request);
        if (!share.take("parcels"))
          throw new Refused({
            code: "tooManyRequests",
            what: "moves to another browser",
            seconds: 60,
          });
        share.owe("parcels", body.length);
        const code = newCode(CARRY_CODE_LENGTH);
        await store.parcels.leave({
          code_hash: hashOf(code),
          body,
          expires_at: Date.now() + CARRY_MINUTES * 60_000,
        });
        response.json({ code });
      },
    )
    .post("/take", wrongCodes, jsonBody, async (request, response) => {
      const body = await store.parcels.take(hashOf(parse(taking, request.body).code));
      if (!body) throw new Refused({ code: "noSuchParcel" });
      response.type("json").send(body);
    });
}
