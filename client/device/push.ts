/** Whether this device is told of its turns by Web Push. */
import { signal } from "@preact/signals";
import { text } from "../strings/text.ts";
import { ask, Failed } from "./api.ts";
import { keepGame } from "./keeping.ts";
import { deviceSecret, carriedSecrets, recall, remember } from "./storage.ts";

export const pushing = signal(recall("push") === "on");
/** Whether the player has turned push off, in which case it is no longer offered. */
export const pushDeclined = (): boolean => recall("push") === "off";

type Obstacle = keyof typeof text.push.obstacles;

export function obstacleToPush(): Obstacle | undefined {
  if (!isSecureContext) return "insecure";
  // Only Apple's phones and tablets say whether a page has been installed.
  if (!("PushManager" in window && "Notification" in window))
    return "standalone" in navigator && !navigator.standalone ? "install" : "unsupported";
  return Notification.permission === "denied" ? "blocked" : undefined;
}

const failed = (obstacle: Obstacle): Failed => new Failed(text.push.obstacles[obstacle], false);

/**
 * What the server was last told, apart from the push address. The date makes each day's first visit
 * resend it.
 */
const terms = (): string =>
  [text.language, recall("token")?.slice(-8), new Date().toDateString()].join();

const ownSecrets = (): string[] => [
  ...new Set([deviceSecret(), ...Object.values(carriedSecrets())]),
];

const browsersOwn = async (): Promise<PushSubscription | null | undefined> =>
  (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();

/**
 * With `prove`, the server sends a first notification, and keeps nothing unless the push service
 * accepts it.
 */
async function subscribe(prove: boolean): Promise<void> {
  const { key } = await ask<{ key: string }>("push/key");
  const { pushManager } = (await keepGame()) ?? {};
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await pushManager
    ?.subscribe(options)
    // A subscription that was made for another key is in the way.
    .catch(
      async () => (
        await (await pushManager.getSubscription())?.unsubscribe(),
        pushManager.subscribe(options)
      ),
    )
    .catch(() => undefined);
  if (!subscription) throw failed("unsupported");
  for (const [at, device] of ownSecrets().entries())
    await ask("push/subscribe", {
      device,
      subscription,
      language: text.language,
      prove: prove && at === 0,
    });
  remember("pushTerms", terms());
}

function note(on: boolean): void {
  pushing.value = on;
  remember("push", on ? "on" : "off");
}

/** Turns push on. It must be called straight from a tap. Throws `Failed`. */
export async function startPush(): Promise<void> {
  const obstacle = obstacleToPush();
  if (obstacle) throw failed(obstacle);
  if ((await Notification.requestPermission()) !== "granted") throw failed("blocked");
  // A leftover subscription may have been ended by its push service.
  await (await browsersOwn())?.unsubscribe().catch(() => {});
  await subscribe(true);
  note(true);
}

/** Turns push off, even with no network: the server forgets a subscription that it finds gone. */
export async function stopPush(): Promise<void> {
  note(false);
  await Promise.allSettled([
    ...ownSecrets().map((device) => ask("push/unsubscribe", { device })),
    browsersOwn().then((subscription) => subscription?.unsubscribe()),
  ]);
}

async function mendSubscription(): Promise<void> {
  if (obstacleToPush() || Notification.permission !== "granted") throw failed("blocked");
  const known = await ask<{ endpoint: string | null }>("push/status", {
    device: deviceSecret(),
  }).catch(() => undefined);
  // With no answer, nothing is known to be wrong.
  if (!known) return;
  const own = await browsersOwn();
  // The server forgets a subscription that its service has ended, though the browser may still give it.
  if (!known.endpoint) await own?.unsubscribe();
  if (own?.endpoint !== known.endpoint) await subscribe(!known.endpoint);
  else if (recall("pushTerms") !== terms()) await subscribe(false).catch(() => {});
  pushing.value = recall("push") === "on";
}

let renewing = Promise.resolve();

/** Tells the server the device's subscription, language and sign-in. On failure, push is shown as off. */
export const renewPush = (): Promise<void> =>
  (renewing = renewing
    .then(() => (recall("push") === "on" ? mendSubscription() : undefined))
    .catch(() => void (pushing.value = false)));

/** The player is looking at this room, so its notification has done its work. */
export async function clearNotification(code: string): Promise<void> {
  if (!pushing.peek()) return;
  const shown = (await (await navigator.serviceWorker.getRegistration())?.getNotifications()) ?? [];
  for (const each of shown) if (each.tag === code) each.close();
  await navigator
    .setAppBadge?.(shown.filter(({ tag }) => tag && tag !== code).length)
    .catch(() => {});
}
