/** The browsers' push services: the only places, but for `PUSH_ORIGINS`, to which this server posts. */
import { createHash } from "node:crypto";
import { generateRequestDetails, type VapidKeys } from "web-push";
import type { PushMessage } from "../../shared/protocol/push.ts";
import type { DueNotice } from "../store/push.ts";

/** Google's, Mozilla's, Apple's and Microsoft's. */
const KNOWN =
  /^https:\/\/((fcm|android)\.googleapis\.com|jmt17\.google\.com|[a-z\d.-]+\.(push\.services\.mozilla|push\.apple|notify\.windows)\.com)$/;

export const PATIENCE_MS = 10_000;
/** How long a service keeps a message for a phone that is off, in seconds. */
export const LIFETIME = 3 * 86_400;

export function isPushService(endpoint: string, others: readonly string[]): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { origin, href } = new URL(endpoint);
  // That rules out a name and password, and an address such as blob: that only wraps an origin.
  return href.startsWith(`${origin}/`) && (KNOWN.test(origin) || others.includes(origin));
}

export interface Answer {
  /** 0 if there was none. */
  readonly status: number;
  /** How long the service has asked us to wait, in ms. */
  readonly wait?: number;
}

/** `Retry-After` is in seconds, or a date. */
function waitIn({ headers }: Response): number | undefined {
  const after = headers.get("Retry-After") ?? "";
  const wait = /^\d+$/.test(after) ? 1000 * Number(after) : Date.parse(after) - Date.now();
  return wait > 0 ? Math.min(wait, 1000 * LIFETIME) : undefined;
}

export async function postTo(
  { endpoint, p256dh, auth, contact }: DueNotice,
  message: PushMessage,
  keys: VapidKeys,
): Promise<Answer> {
  const { headers, body } = generateRequestDetails(
    { endpoint, keys: { p256dh, auth } },
    JSON.stringify(message),
    {
      vapidDetails: { ...keys, subject: contact },
      TTL: LIFETIME,
      urgency: message.quiet ? "normal" : "high",
      // The service can read this, and a room's code lets anyone in.
      topic: createHash("sha256").update(auth).update(message.tag).digest("hex").slice(0, 32),
    },
  );
  const response = await fetch(endpoint, {
    method: "POST",
    headers,
    body: new Uint8Array(body),
    redirect: "manual",
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => undefined);
  await response?.body?.cancel().catch(() => {});
  return response ? { status: response.status, wait: waitIn(response) } : { status: 0 };
}
