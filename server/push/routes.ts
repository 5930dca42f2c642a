import { ECDH } from "node:crypto";
import { Router } from "express";
import { z } from "zod";
import { Refused } from "../../shared/problems.ts";
import { deviceSecret, parse } from "../../shared/protocol/messages.ts";
import type { Accounts } from "../accounts/accounts.ts";
import { jsonBody } from "../http/body.ts";
import { perAddress } from "../http/rate-limit.ts";
import { stringsFor } from "../process/languages.ts";
import { shortHashOf } from "../process/secrets.ts";
import { keyOf } from "../room/seats/member.ts";
import type { Services } from "../services.ts";
import type { Notifier } from "./notifier.ts";
import { isPushService, subjectFor } from "./services.ts";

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
const browsers = z
  .object(
    {
      endpoint: z.string(ENDPOINT_RULE).max(2048, ENDPOINT_RULE),
      keys: z.object(
        { p256dh: key(isPublicKey), auth: key(({ length }) => length === 16) },
        KEYS_RULE,
      ),
    },
    'The "subscription" is the browser\'s, as JSON.',
  )
  .transform(({ endpoint, keys }) => ({ endpoint, ...keys }));
const subscribing = leaving.extend({
  subscription: browsers,
  language: z.string('The "language" is a tag, such as "fr".').default("en"),
  prove: z.boolean('The field "prove" must be true or false.').optional(),
});
const RECEIPT_RULE = "Send the receipt and the tag of a message.";
const word = z.string(RECEIPT_RULE).regex(/^[\w-]+$/, RECEIPT_RULE);
const received = z.object({ receipt: word, tag: word }, RECEIPT_RULE);
const replacing = z.object(
  { old: browsers, subscription: browsers },
  "Send an object with old and subscription.",
);

export function pushRoutes(
  { config, shares }: Services,
  notifier: Notifier,
  { sessions, copies }: Accounts,
): Router {
  const { store } = notifier;

  function checked<Given extends { endpoint: string }>(given: Given): Given {
    if (!isPushService(given.endpoint, config.pushOrigins))
      throw new Refused({ code: "unknownPushService" });
    return { ...given, endpoint: new URL(given.endpoint).href };
  }

  return Router()
    .get("/key", (_request, response) => void response.json({ key: notifier.publicKey }))
    .post("/status", jsonBody, async (request, response) => {
      const known = await store.find(keyOf(parse(leaving, request.body))!);
      response.json({ endpoint: known?.endpoint ?? null });
    })
    .post("/received", perAddress(config, "receipts"), jsonBody, async (request, response) => {
      const { receipt, tag } = parse(received, request.body);
      await store.noteDelivered(receipt, tag);
      response.json({ ok: true });
    })
    .use(perAddress(config, "subscriptions"), jsonBody)
    .post("/subscribe", async (request, response) => {
      const { device, subscription, language, prove } = parse(subscribing, request.body);
      const original = await copies.originalOf(device);
      const row = {
        ...checked(subscription),
        device: keyOf({ device })!,
        original: original === device ? null : keyOf({ device: original })!,
        entrant: shortHashOf(original),
        session_id: (await sessions.of(request))?.session ?? null,
        language: (await stringsFor(language)).language,
        // A proxy may drop `Host`, but the browser still says where the page is.
        contact: subjectFor(request.get("Origin"), `https://${request.hostname}`),
      };
      if (prove)
        await shares
          .of(request)
          .thread.turn()
          .then(() => notifier.prove(row));
      await store.subscribe(row);
      response.json({ ok: true });
    })
    .post("/replace", async (request, response) => {
      const { old, subscription } = parse(replacing, request.body);
      const { endpoint, auth } = checked(old);
      response.json({ ok: await store.replace({ endpoint, auth }, checked(subscription)) });
    })
    .post("/unsubscribe", async (request, response) => {
      await store.forget({ device: keyOf(parse(leaving, request.body))! });
      response.json({ ok: true });
    });
}
