/** What the page's address asks for. */
import { LEVELS, PLAIN_OPTIONS, SETTING_VALUES } from "../../shared/match/options.ts";
import { positionIn, spellPosition } from "../../shared/match/position-link.ts";
import { settingsFault } from "../../shared/match/position.ts";
import { bringsGuide, formatOf } from "../../shared/match/presets.ts";
import type { Settings } from "../../shared/match/settings-schema.ts";
import { changed, DEFAULT_SETTINGS } from "../../shared/match/settings.ts";
import { normaliseCode } from "../../shared/protocol/codes.ts";
import { DEVICE, isOwnMachine, SITE_TAGS } from "../../shared/protocol/pages.ts";
import { type Seat, SEATS } from "../../shared/protocol/room.ts";
import { explain, text } from "../strings/text.ts";
import { madeUpCode } from "./joining.ts";

export interface Address {
  readonly code: string;
  /** True if the address had no room, so that the code was made up just now. */
  readonly generated: boolean;
  readonly settings: Partial<Settings>;
  /** The lobby's links seat a player at once. */
  readonly seat?: Seat;
  /** `seat` is wanted only if nobody has it. */
  readonly vacant?: boolean;
  /** The player asked for a rated opponent, and was sent here. */
  readonly paired?: boolean;
  /** The code was typed by hand, so it may be a slip. */
  readonly typed?: boolean;
  /** The player wants to choose a game against the computer. */
  readonly choose?: boolean;
  /** If the room cannot be reached, its match is to go on here. */
  readonly onward?: boolean;
  /** Messages about settings in the address that were ignored. */
  readonly notes: readonly string[];
}

/** Chat apps leave the sentence's punctuation on a link, or add a second query. */
export const tidy = (value: string): string =>
  value.replace(/[?&].*/s, "").replace(/[\s.,;:!)\]}>'"’”»/]+$/, "");

const excerpt = (value: string): string => (value.length > 40 ? `${value.slice(0, 40)}…` : value);

/** The code in what someone typed, which may be a whole link. */
export const codeIn = (typed: string): string | undefined =>
  normaliseCode(
    tidy(typed.replace(/^.*[?&](?:room|event)=([^#\s]*).*/s, "$1").replaceAll(/\s/g, "")),
  );

export function readAddress(search: string): Address | { readonly error: string } {
  const query = new URLSearchParams(search);
  const room = query.get("room")?.trim();
  const code = room ? normaliseCode(tidy(room)) : madeUpCode();
  if (!code) return { error: text.connection.badCode(excerpt(room!)) };

  const settings: Record<string, unknown> = {};
  const notes: string[] = [];
  for (const [name, values] of Object.entries(SETTING_VALUES)) {
    const given = query.get(name);
    if (given === null || (name === "stones" && settings.rules === "doubles" && given === "5"))
      continue;
    const value = values.find((each) => String(each) === tidy(given).trim().toLowerCase());
    if (value === undefined) notes.push(text.connection.badSetting(name, excerpt(given)));
    else settings[name] = value;
  }
  const computer = query.get("computer");
  const level = LEVELS.find((each) => each === computer?.toLowerCase());
  if (level) settings.computer = { team: 2, level };
  else if (computer !== null) notes.push(text.connection.badSetting("computer", excerpt(computer)));
  if (bringsGuide(level)) settings.guide ??= true;
  if (settings.rules === "doubles" && settings.stones && settings.stones !== 8) {
    notes.push(explain({ code: "stonesForRules" }));
    delete settings.stones;
  }
  if (query.has("position")) {
    settings.position = positionIn(tidy(query.get("position")!));
    if (!settings.position) return { error: text.connection.badPosition };
  }
  for (const flag of ["listed", "rated"]) if (query.get(flag) === "true") settings[flag] = true;
  const fault = settings.position ? settingsFault(changed(DEFAULT_SETTINGS, settings)) : undefined;
  if (fault) return { error: explain(fault) };
  const seat = SEATS.find((each) => each === query.get("seat"));
  const marks = ["typed", "vacant", "paired", "choose", "onward"].filter((mark) => query.has(mark));
  const marked = Object.fromEntries(marks.map((mark) => [mark, true]));
  return { code, generated: !room, seat, settings, notes, ...marked };
}

/** Where the server is: the page's own folder, which a proxy may have put under any path. */
export const siteUrl = (path = ""): string => new URL(`./${path}`, location.href).href;

export const toldByServer = (name: string): string | undefined =>
  document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;

/** The site's address as other people can open it. There is none on a machine that is on no network. */
export const sharedSite = (): string | undefined =>
  toldByServer(SITE_TAGS.public) ??
  (isOwnMachine(location.hostname) ? toldByServer(SITE_TAGS.network) : siteUrl());

/** Rewrites one of this page's own links so that someone else can open it. */
export const forOthers = (link: string): string =>
  (sharedSite() ?? siteUrl()) + link.slice(siteUrl().length);

export const eventLink = (id: string): string => siteUrl(`?event=${id}`);

/** The address of a room, or with no code, of a new one. */
export function linkTo(code: string | undefined, settings: Partial<Settings> = {}): string {
  const query = new URLSearchParams(code ? { room: code } : {});
  const usual = {
    ...PLAIN_OPTIONS,
    ...DEFAULT_SETTINGS,
    ...formatOf(changed(DEFAULT_SETTINGS, { rules: settings.rules })),
    rules: DEFAULT_SETTINGS.rules,
    guide: bringsGuide(settings.computer?.level),
  };
  for (const name of Object.keys(SETTING_VALUES) as (keyof typeof SETTING_VALUES)[]) {
    const value = settings[name];
    if (value !== undefined && value !== usual[name]) query.set(name, String(value));
  }
  for (const flag of ["listed", "rated"] as const) if (settings[flag]) query.set(flag, "true");
  if (settings.computer) query.set("computer", settings.computer.level);
  if (settings.position) query.set("position", spellPosition(settings.position));
  return siteUrl(String(query) && `?${query}`);
}

/** The address of a match on this device, or with no id, of a new one. */
export function deviceLink(matchId: string | undefined, settings: Partial<Settings> = {}): string {
  const { search } = new URL(linkTo(undefined, settings));
  return siteUrl(`?${DEVICE}${matchId ? `=${matchId}` : ""}${search.replace("?", "&")}`);
}

/** The link to a match's room, or to the match itself if it is played on this device. */
export const linkToMatch = (match: { code: string; matchId: string; onDevice?: true }): string =>
  match.onDevice ? deviceLink(match.matchId) : linkTo(match.code);
