/** Keeps a copy of the game in the browser, through a service worker. Plain HTTP allows no such worker. */
import { siteUrl } from "./address.ts";

async function install(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker?.register(siteUrl("offline.js"));
  const coming = registration?.installing ?? registration?.waiting;
  if (coming && !registration.active)
    await new Promise<void>((settled) =>
      coming.addEventListener("statechange", () => {
        if (coming.state === "activated" || coming.state === "redundant") settled();
      }),
    );
  return registration?.active ? registration : undefined;
}

let installing: ReturnType<typeof install> | undefined;

/** Installs the service worker. That fetches the whole game, so a page calls this only after loading itself. */
export async function keepGame(): Promise<ServiceWorkerRegistration | undefined> {
  if (!import.meta.env?.PROD) return undefined;
  const registration = await (installing ??= install().catch(() => undefined));
  if (!registration) installing = undefined;
  return registration;
}
