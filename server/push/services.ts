/** The browsers' push services: the only places, but for `PUSH_ORIGINS`, to which this server posts. */
import { createHash } from "node:crypto";
import { generateRequestDetails, type VapidKeys } from "web-push";
import type { PushMessage } from "../../shared/protocol/push.ts";
import type { Subscription } from "./store.ts";

/** Google's, Mozilla's, Apple's and Microsoft's. */
const KNOWN =
  /^https:\/\/((fcm|android)\.googleapis\.com|jmt17\.google\.com|[a-z\d.-]+\.(push\.services\.mozilla|push\.apple|notify\.windows)\.com)$/;

export const PATIENCE_MS = 10_000;
/** The longest that a service keeps a message for a phone that is off, in seconds. */
export const LIFETIME = 3 * 86_400;

export function isPushService(endpoint: string, others: readonly string[]): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { origin, href } = new URL(endpoint);
  // The first test rules out a name and password, and an address such as blob: that only wraps an origin.
  return href.startsWith(`${origin}/`) && (KNOWN.test(origin) || others.includes(origin));
}

/** The end of an endpoint's host that names its service. One service has many hosts. */
export function serviceOf(endpoint: string): string {
  const { origin, host } = new URL(endpoint);
  return KNOWN.test(origin) ? host.split(".").slice(-2).join(".") : host;
}

/** Names that exist only on one network, or nowhere. Apple refuses a subject that has one. */
const PRIVATE =
  /\.(invalid|local|localhost|localdomain|internal|intranet|lan|home|corp|private|arpa|test|example)$/;
/** The subject for a site with no public name. The domain is reserved for examples, so it is nobody's. */
const NO_NAME = "mailto:hogline@example.com";

/** The subject that identifies a push's sender: the first of `sites` that has a public name. */
export function subjectFor(...sites: (string | undefined)[]): string {
  const names = sites.flatMap((site) => (site && URL.canParse(site) ? new URL(site).hostname : []));
  const name = names.find(
    (each) => /^[\w-]+(\.[\w-]+)*\.[a-z][a-z\d-]+$/.test(each) && !PRIVATE.test(each),
  );
  return name ? `https://${name}` : NO_NAME;
}

export interface Answer {
  /** The HTTP status, or 0 if there was no answer. */
  readonly status: number;
  /** How long the service has asked us to wait, in ms. */
  readonly wait?: number;
  /** The start of the service's reply, if it refused. */
  readonly reason?: string;
}

export const wasTaken = ({ status }: Answer): boolean => status >= 200 && status < 300;
/** Whether a failure may be temporary. Microsoft's service answers 406 when it wants fewer messages. */
export const mayPass = ({ status }: Answer): boolean =>
  [0, 406, 408, 429].includes(status) || status >= 500;

const REASON_LENGTH = 200;

async function reasonIn({ ok, body }: Response): Promise<string | undefined> {
  const reader = body?.getReader();
  const start = ok ? undefined : await reader?.read().catch(() => undefined);
  await reader?.cancel().catch(() => {});
  return start?.value && Buffer.from(start.value).toString("utf8", 0, REASON_LENGTH);
}

/** `Retry-After` is in seconds, or a date. */
function waitIn({ headers }: Response): number | undefined {
  const after = headers.get("Retry-After") ?? "";
  const wait = /^\d+$/.test(after) ? 1000 * Number(after) : Date.parse(after) - Date.now();
  return wait > 0 ? Math.min(wait, 1000 * LIFETIME) : undefined;
}

/** Posts a message, which the service keeps for `seconds` if the phone is off. */
export async function postTo(
  { endpoint, p256dh, auth }: Pick<Subscription, "endpoint" | "p256dh" | "auth">,
  message: PushMessage,
  vapidDetails: VapidKeys & { readonly subject: string },
  seconds: number,
): Promise<Answer> {
  const { headers, body } = generateRequestDetails(
    { endpoint, keys: { p256dh, auth } },
    JSON.stringify(message),
    {
      vapidDetails,
      TTL: seconds,
      urgency: message.quiet ? "normal" : "high",
      // The topic is hashed, since the service can read it and a room's code lets anyone in.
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
  if (!response) return { status: 0 };
  return { status: response.status, wait: waitIn(response), reason: await reasonIn(response) };
}
