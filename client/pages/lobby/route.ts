/** Which of the club's pages is on show. It is kept in the address, so that Back and links work. */
import { signal } from "@preact/signals";
import { LOBBY_TABS } from "../../../shared/protocol/pages.ts";
import { siteUrl } from "../../device/address.ts";
import { showAddress } from "../../device/history.ts";

export interface Route {
  readonly tab: (typeof LOBBY_TABS)[number];
  /** Of the ladder, from 1. */
  readonly page?: number;
  readonly player?: string;
  /** The query of the room that the player was going to, when they were asked to sign in. */
  readonly next?: string;
}

function routeInAddress(): Route {
  const query = new URLSearchParams(location.search);
  const page = query.get("page") ?? "";
  return {
    tab: LOBBY_TABS.find((tab) => query.has(tab)) ?? "lobby",
    page: /^[1-9]\d{0,6}$/.test(page) ? Number(page) : undefined,
    player: query.get("player") || undefined,
    next: query.get("next") || undefined,
  };
}

export const route = signal(routeInAddress());

addEventListener("popstate", () => {
  route.value = routeInAddress();
  // Where storage is blocked, this older entry has to learn what has been remembered since.
  showAddress(location.href);
});

/** With `replaceState`, Back passes over the page that is left. */
export function goTo(to: Route, how: "pushState" | "replaceState" = "pushState"): void {
  const { tab, page = 1, player, next } = to;
  const details = new URLSearchParams({
    ...(page > 1 && { page: String(page) }),
    ...(player && { player }),
    ...(next && { next }),
  });
  const url = siteUrl(`?${[tab, String(details)].filter(Boolean).join("&")}`);
  if (url !== location.href) showAddress(url, how);
  route.value = to;
}
