import { ECDH } from "node:crypto";
import { Router, type Request } from "express";
import { z } from "zod";
import { Refused } from "../../shared/problems.ts";
import { deviceSecret, parse } from "../../shared/protocol/messages.ts";
import { hashOf } from "../bonspiel/secrets.ts";
import { isPushService } from "../push/services.ts";
import { stringsFor } from "../process/languages.ts";
import { keyOf } from "../room/seats.ts";
import type { Services } from "../services.ts";
import { jsonBody } from "./body.ts";
import { perAddress } from "./rate-limit.ts";

function isPublicKey(bytes: Buffer): boolean {
  try {
    return bytes.equals(ECDH.convertKey(bytes, "prime256v1") as Buffer);
  } catch {
    return false;
  }
}

const KEYS_RULE = "A subscription's keys are p256dh and auth, as the browser gave them.";
const key = (fits: (bytes: Buffer) => boolean) =>
  z
    .string(KEYS_RULE)
    .transform((text) => Buffer.from(text, "base64"))
    .refine(fits, KEYS_RULE)
    .transform((bytes) => bytes.toString("base64url"));

const ENDPOINT_RULE = "A subscription's endpoint is an address of up to 2048 characters.";
const leaving = z.object({ device: deviceSecret }, "Send an object with the device's secret.");
const subscribing = leaving.extend({
  subscription: z.object(
    {
      endpoint: z.string(ENDPOINT_RULE).max(2048, ENDPOINT_RULE),
      keys: z.object(
        { p256dh: key(isPublicKey), auth: key(({ length }) => length === 16) },
        KEYS_RULE,
      ),
    },
    'The "subscription" is the browser\'s, as JSON.',
  ),
  language: z.string('The "language" is a tag, such as "fr".').default("en"),
});

/** A push has to say whose it is. The site's own address will do, and Apple takes no bare name. */
const contactFor = ({ hostname }: Request): string =>
  `https://${/^[\w-]+(\.[\w-]+)*\.[a-z]+$/i.test(hostname) ? hostname : "hogline.invalid"}`;

export function pushRoutes({ config, store, sessions, notifier }: Services): Router {
  return Router()
    .get("/key", (_request, response) => void response.json({ key: notifier.publicKey }))
    .use(perAddress(config, "subscriptions"), jsonBody)
    .post("/subscribe", async (request, response) => {
      const { device, subscription, language } = parse(subscribing, request.body);
      if (!isPushService(subscription.endpoint, config.pushOrigins))
        throw new Refused({ code: "unknownPushService" });
      await store.push.subscribe({
        device: keyOf({ device })!,
        entrant: hashOf(device),
        session_id: (await sessions.of(request))?.session ?? null,
        endpoint: new URL(subscription.endpoint).href,
        ...subscription.keys,
        language: (await stringsFor(language)).language,
        contact: contactFor(request),
      });
      response.json({ ok: true });
    })
    .post("/unsubscribe", async (request, response) => {
      await store.push.forget({ device: keyOf(parse(leaving, request.body))! });
      response.json({ ok: true });
    });
}
