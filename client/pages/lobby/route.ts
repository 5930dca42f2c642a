/** Which of the club's pages is on show. It is kept in the address, so that Back and links work. */
import { signal } from "@preact/signals";
import { LOBBY_TABS } from "../../../shared/protocol/pages.ts";
import { siteUrl } from "../../device/address.ts";
import { type Move, showAddress } from "../../device/history.ts";
import { moveTo } from "../../device/leaving.ts";

const PARTS = ["record", "shots", "settings"] as const;

export interface Route {
  readonly tab: (typeof LOBBY_TABS)[number];
  /** The part of the Me tab. */
  readonly part?: (typeof PARTS)[number];
  /** The page of the ladder, counted from 1. */
  readonly page?: number;
  readonly player?: string;
  /** The query of the room that the player was going to, when they were asked to sign in. */
  readonly next?: string;
}

export function routeIn(query: URLSearchParams): Route {
  const page = query.get("page") ?? "";
  return {
    tab: LOBBY_TABS.find((tab) => query.has(tab)) ?? "lobby",
    part: PARTS.find((part) => part === query.get("me")),
    page: /^[1-9]\d{0,6}$/.test(page) ? Number(page) : undefined,
    player: query.get("player") || undefined,
    next: query.get("next") || undefined,
  };
}

export const route = signal<Route>({ tab: "lobby" });

function urlOf({ tab, part, page = 1, player, next }: Route): string {
  const details = new URLSearchParams({
    ...(page > 1 && { page: String(page) }),
    ...(player && { player }),
    ...(next && { next }),
  });
  return siteUrl(`?${[part ? `${tab}=${part}` : tab, String(details)].filter(Boolean).join("&")}`);
}

/** With `replaceState`, Back passes over the page that is left. */
export const goTo = (to: Route, how?: Move): void => moveTo(urlOf(to), how);

/** Changes the route within one page, which keeps its focus. */
export function amendRoute(to: Route): void {
  showAddress(urlOf(to));
  route.value = to;
}
