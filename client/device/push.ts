/** Whether this device is told of its turns by Web Push. */
import { signal } from "@preact/signals";
import { text } from "../strings/text.ts";
import { ask, Failed } from "./api.ts";
import { deviceSecret, recall, remember } from "./storage.ts";

export const pushing = signal(recall("push") === "on");
/** It has been turned off, and so is offered no more. */
export const pushDeclined = (): boolean => recall("push") === "off";

export type Obstacle = keyof typeof text.push.obstacles;

function obstacleToPush(): Obstacle | undefined {
  if (!isSecureContext) return "insecure";
  // Only Apple's phones and tablets say whether a page has been installed.
  if (!("PushManager" in window && "Notification" in window))
    return "standalone" in navigator && !navigator.standalone ? "install" : "unsupported";
  return Notification.permission === "denied" ? "blocked" : undefined;
}

const failed = (obstacle: Obstacle): Failed => new Failed(text.push.obstacles[obstacle], false);

/** What the server was last told, but for the address. Each day's first visit tells it again. */
const terms = (): string =>
  [text.language, recall("token")?.slice(-8), new Date().toDateString()].join();

async function subscribe(): Promise<void> {
  const { key } = await ask<{ key: string }>("push/key");
  const { pushManager } = (await navigator.serviceWorker.getRegistration()) ?? {};
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await pushManager
    ?.subscribe(options)
    // One that was made for another key is in the way.
    .catch(
      async () => (
        await (await pushManager.getSubscription())?.unsubscribe(),
        pushManager.subscribe(options)
      ),
    )
    .catch(() => undefined);
  if (!subscription) throw failed("unsupported");
  await ask("push/subscribe", { device: deviceSecret(), subscription, language: text.language });
  remember("pushTerms", terms());
}

function note(on: boolean): void {
  pushing.value = on;
  remember("push", on ? "on" : "off");
}

/** Only straight from a tap. Throws `Failed`. */
export async function startPush(): Promise<void> {
  const obstacle = obstacleToPush();
  if (obstacle) throw failed(obstacle);
  if ((await Notification.requestPermission()) !== "granted") throw failed("blocked");
  await subscribe();
  note(true);
}

/** It works with no network too: the server forgets a subscription that it finds gone. */
export async function stopPush(): Promise<void> {
  note(false);
  const registration = await navigator.serviceWorker.getRegistration();
  await Promise.allSettled([
    ask("push/unsubscribe", { device: deviceSecret() }),
    registration?.pushManager.getSubscription().then((subscription) => subscription?.unsubscribe()),
  ]);
}

/** Keeps the server up with the device's address, language and sign-in. */
export async function renewPush(): Promise<void> {
  if (!pushing.peek()) return;
  if (obstacleToPush() || Notification.permission !== "granted") pushing.value = false;
  else if (recall("pushTerms") !== terms()) await subscribe().catch(() => {});
}

/** The player is looking at this room, so its notification has done its work. */
export async function clearNotification(code: string): Promise<void> {
  if (!pushing.peek()) return;
  const shown = (await (await navigator.serviceWorker.getRegistration())?.getNotifications()) ?? [];
  for (const each of shown) if (each.tag === code) each.close();
  await navigator.setAppBadge?.(shown.filter(({ tag }) => tag !== code).length).catch(() => {});
}
