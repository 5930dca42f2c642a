/** Each is a page of its own: `?lobby`. */
export const CLUB_TABS = ["lobby", "matches", "ladder", "account"] as const;

/** An address that has none of these opens a match. Of several, the first counts. */
export const PAGES = [
  "tv",
  "event",
  "practice",
  "daily",
  "puzzles",
  "replay",
  "carry",
  ...CLUB_TABS,
] as const;
export type PageName = (typeof PAGES)[number];

/** The names of the `<meta>` tags that give a page the site's public address, or that on the local network. */
export const SITE_TAGS = { public: "public-url", network: "network-url" } as const;

/** Whether a host's name or address leads only to the machine on which it is used. */
export const isOwnMachine = (host: string): boolean =>
  /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[?::1?\]?)$/i.test(host);
