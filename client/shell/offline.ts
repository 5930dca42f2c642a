/**
 * The service worker. It shows what is pushed, and puts a page of ours in place of the browser's when
 * there is no network. It keeps no copy of the game, so it can never serve an old one. The page gives
 * it its words, in the address under which it is registered.
 */
import type { PushMessage } from "../../shared/protocol/push.ts";

interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}

/** The little that is used of a worker's types, which do not mix with a page's. */
interface Worker {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    matchAll(options: object): Promise<{ readonly url: string; focus(): Promise<unknown> }[]>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: (event: Events[Type]) => void,
  ): void;
}

interface Events {
  install: Lasting;
  fetch: { readonly request: Request; respondWith(response: Promise<Response>): void };
  push: Lasting & { readonly data: { json(): PushMessage } };
  pushsubscriptionchange: Lasting &
    Partial<Record<"oldSubscription" | "newSubscription", PushSubscription | null>>;
  notificationclick: Lasting & { readonly notification: Notification };
  notificationclose: Lasting;
}

const worker = self as unknown as Worker;
const words = new URLSearchParams(location.search);
const word = (name: string): string => (words.get(name) ?? "").replaceAll(/[<&"]/g, "");

const PAGE = `<!doctype html><html lang="${word("lang")}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>Hogline</title>
<body style="margin:0;height:100vh;display:grid;place-content:center;text-align:center;background:#0f1a2a;color:#eef3fb;font:17px system-ui">
<h1>${word("title")}</h1><p style="margin:0 24px">${word("body")}</p>
<script>setInterval(() => fetch(location.href).then(() => location.reload(), () => {}), 2000)</script>`;

worker.addEventListener("install", () => void worker.skipWaiting());

const offline = (): Response =>
  new Response(PAGE, { status: 503, headers: { "Content-Type": "text/html" } });

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const isGame = new URL(request.url).pathname === new URL("./", location.href).pathname;
  if (request.mode !== "navigate" || !isGame) return;
  event.respondWith(fetch(request).catch(offline));
});

const post = (route: string, body: object): Promise<Response> =>
  fetch(`api/push/${route}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });

/** The app's badge counts the rooms that have news. */
async function setBadge(): Promise<void> {
  const shown = await worker.registration.getNotifications();
  await navigator.setAppBadge?.(shown.filter(({ data }) => data !== "./").length).catch(() => {});
}

worker.addEventListener("push", (event) => {
  const { title, body, lang, url, tag, receipt, quiet = false } = event.data.json();
  const options = {
    body,
    lang,
    tag,
    data: url,
    icon: "icon-192.png",
    silent: quiet,
    renotify: !quiet && tag !== "",
  };
  async function show(): Promise<void> {
    // iOS does not replace one that has the same tag.
    const shown = await worker.registration.getNotifications().catch(() => []);
    for (const each of shown) if (each.data === url) each.close();
    await worker.registration.showNotification(title, options);
    await setBadge();
    if (receipt) await post("received", { receipt, tag });
  }
  event.waitUntil(show());
});

// Where the browser does not say what the old one was, the page mends it at its next visit.
worker.addEventListener("pushsubscriptionchange", (event) => {
  const { oldSubscription: old, newSubscription } = event;
  async function replace(): Promise<void> {
    const subscription =
      newSubscription ?? (await worker.registration.pushManager.subscribe(old!.options));
    await post("replace", { old, subscription });
  }
  if (old) event.waitUntil(replace());
});

async function openSeat({ tag, data }: Notification): Promise<unknown> {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const page = pages.find(({ url }) => new URL(url).searchParams.get("room") === tag);
  return page
    ? page.focus()
    : worker.clients.openWindow(new URL(data, worker.registration.scope).href);
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(Promise.all([openSeat(event.notification), setBadge()]));
});

worker.addEventListener("notificationclose", (event) => event.waitUntil(setBadge()));
