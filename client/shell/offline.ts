/**
 * The service worker. It keeps one whole build of the game, for when the server cannot be reached, and
 * it shows what is pushed. A new build takes over only once all of it has come.
 */
import { addPlugins, matchPrecache, precacheAndRoute } from "workbox-precaching";
import { BUILD, SHELL } from "../../shared/protocol/pages.ts";
import type { PushMessage } from "../../shared/protocol/push.ts";

/** The build's name and its list of files, supplied by the build. */
declare const KEPT: { build: string; files: string[] };

interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}

/** The little that is used of a worker's types, which do not mix with a page's. */
interface Worker {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    matchAll(options: object): Promise<{ readonly url: string; focus(): Promise<unknown> }[]>;
    claim(): Promise<void>;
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
  activate: Lasting;
  fetch: { readonly request: Request; respondWith(response: Promise<Response>): void };
  push: Lasting & { readonly data: { json(): PushMessage } };
  pushsubscriptionchange: Lasting &
    Partial<Record<"oldSubscription" | "newSubscription", PushSubscription | null>>;
  notificationclick: Lasting & { readonly notification: Notification };
  notificationclose: Lasting;
}

const worker = self as unknown as Worker;

/** How long to wait for the server's page, in ms. A phone with one bar of signal may never hear back. */
const PATIENCE = { usual: 3000, reload: 10_000 };
const PAGE = `./?${SHELL}`;

worker.addEventListener("install", () => void worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

/** The server's page if it comes, since that has the room's first card, and may be of a newer build. */
async function pageFor(request: Request): Promise<Response> {
  const asked = fetch(request);
  // A reload may be for an upgrade, which the kept page cannot give, so a reload waits longer.
  const patience = PATIENCE[request.cache === "default" ? "usual" : "reload"];
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, patience));
  const answer = await Promise.race([asked.catch(() => undefined), late]);
  return answer && answer.status < 500 ? answer : ((await matchPrecache(PAGE)) ?? asked);
}

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const isGame = new URL(request.url).pathname === new URL("./", location.href).pathname;
  if (request.mode === "navigate" && isGame) event.respondWith(pageFor(request));
});

addPlugins([
  {
    // The server may be upgraded while its files are being fetched.
    async cacheWillUpdate({ response }) {
      const ofThisBuild = (response.headers.get(BUILD.header) ?? KEPT.build) === KEPT.build;
      return response.ok && (ofThisBuild || response.url.includes("/assets/")) ? response : null;
    },
  },
]);
precacheAndRoute(
  [...KEPT.files, PAGE].map((url) => ({
    url,
    revision: url.startsWith("assets/") ? null : KEPT.build,
  })),
);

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
    // iOS does not replace a notification that has the same tag.
    const shown = await worker.registration.getNotifications().catch(() => []);
    for (const each of shown) if (each.data === url) each.close();
    await worker.registration.showNotification(title, options);
    await setBadge();
    if (receipt) await post("received", { receipt, tag });
  }
  event.waitUntil(show());
});

// Where the browser does not say what the old subscription was, the page mends it at its next visit.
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
