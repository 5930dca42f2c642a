/** Each lobby tab is a page of its own, as in `?lobby`. */
export const LOBBY_TABS = ["lobby", "matches", "ladder", "account", "me"] as const;

/**
 * The folder in `client/pages` for each word that opens a page, as in `?practice`. If an address has
 * several such words, the first counts. If it has none, it opens a match.
 */
export const PAGES: Readonly<Record<string, string>> = {
  tv: "screen",
  event: "event",
  events: "event",
  host: "host",
  members: "club",
  report: "club",
  learn: "lesson",
  lesson: "lesson",
  coach: "coach",
  train: "train",
  tour: "tour",
  practice: "practice",
  daily: "puzzles",
  puzzles: "puzzles",
  replay: "replay",
  carry: "carry",
  ...Object.fromEntries(LOBBY_TABS.map((tab) => [tab, "lobby"])),
};

/** `?device` opens a match that is played on the device, and `?shell` the page with no first card in it. */
export const DEVICE = "device";
export const SHELL = "shell";

/** Where the page and the server's answers say which build they are of. */
export const BUILD = { tag: "build", header: "Hogline-Build" } as const;

/** The names of the `<meta>` tags that give a page the site's public address, or that on the local network. */
export const SITE_TAGS = { public: "public-url", network: "network-url" } as const;

/** The name of the `<meta>` tag that gives a page the `ClubView`, as JSON. */
export const CLUB_TAG = "club";

/** Whether a host's name or address leads only to the machine on which it is used. */
export const isOwnMachine = (host: string): boolean =>
  /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[?::1?\]?)$/i.test(host);

export const buildOf = (page: string): string | undefined =>
  new RegExp(`name="${BUILD.tag}" content="(\\w+)"`).exec(page)?.[1];
