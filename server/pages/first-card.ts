/**
 * The first card, as part of the page, so that it is on a phone's screen before any script has come. It
 * has the layout of the client's `SeatsCard`, which takes its place and is passed any tap on it.
 */
import escapeHtml from "escape-html";
import { type Team, TEAMS } from "../../shared/curling/stones.ts";
import type { Match } from "../../shared/match/match.ts";
import { SETTING_VALUES } from "../../shared/match/options.ts";
import { policyOf } from "../../shared/match/policy.ts";
import { formatOf } from "../../shared/match/presets.ts";
import { computerPlays, DEFAULT_SETTINGS } from "../../shared/match/settings.ts";
import { matchViewOf } from "../../shared/protocol/match-view.ts";
import { PAGES } from "../../shared/protocol/pages.ts";
import { playsFor, type Seat } from "../../shared/protocol/room.ts";
import type { Strings } from "../../shared/strings/languages/en.ts";
import { formatInShort, wordFor } from "../../shared/strings/names.ts";

/** What the store has of a room. */
export interface StoredRoom {
  readonly match?: Match;
  readonly players: readonly { readonly name: string; readonly seat: Seat }[];
}

/** These lead to another page, or past the card to a seat. */
const ELSEWHERE = [...PAGES, "seat", "paired", "computer", "rated", "listed"];

const hasSettings = (query: object): boolean =>
  Object.keys(SETTING_VALUES).some((name) => name in query);

interface Button {
  /** That of its twin in the live card. */
  readonly choice: string;
  readonly label: string;
  readonly name?: string;
  readonly look?: string;
  readonly disabled?: boolean;
}

const attributes = ({ choice, name, look, disabled }: Button): string =>
  [
    `data-choice="${choice}"`,
    name && `aria-label="${escapeHtml(name)}"`,
    look && `class="${look}"`,
    disabled && "disabled",
  ]
    .filter(Boolean)
    .join(" ");

const button = (given: Button): string =>
  `<button ${attributes(given)}>${escapeHtml(given.label)}</button>`;

/** A note that is left to the live card has its line kept free. */
const noted = (given: Button, note = "\u00a0"): string =>
  `<div class="noted"><button ${attributes(given)}><span>${escapeHtml(given.label)}</span></button>` +
  `<div class="notes"><small>${escapeHtml(note)}</small></div></div>`;

function teamButton(team: Team, text: Strings, { match, players }: StoredRoom): string {
  const label = match
    ? wordFor(matchViewOf(match).teams[team - 1]!.name, text)
    : text.seats.team(team);
  const [choice, name] = [`team${team}`, text.seats.named(team, label)];
  const disabled = match && computerPlays(match.settings, team);
  const names = players
    .filter(({ seat }) => playsFor(seat, team))
    .map((player) => wordFor(player.name, text));
  const roster = names.length > 0 ? text.seats.people(names) : text.seats.nobody;
  return noted({ choice, look: choice, label, name, disabled }, disabled ? undefined : roster);
}

function settingsButton(query: object, text: Strings, match: Match | undefined): string {
  if (hasSettings(query) && !match)
    return button({ choice: "settings", label: text.settings.title });
  const format = formatOf(match?.settings ?? DEFAULT_SETTINGS);
  const [label, ends] = [formatInShort(format, text), text.settings.ends(format.ends)];
  const name = `${label} · ${ends}: ${text.settings.title}`;
  return noted({ choice: "settings", label, name, disabled: Boolean(match?.lastShot) }, ends);
}

/** Empty where the address does not open on that card, or names a room that has not been looked up. */
export function firstCard(query: object, text: Strings, stored?: StoredRoom): string {
  const room = "room" in query ? stored : { players: [] };
  if (!room || ELSEWHERE.some((name) => name in query)) return "";
  const { match } = room;
  if (match && (match.phase === "over" || match.event || policyOf(match).reservedSeats)) return "";
  // For `client/early.ts`: the address has no settings, and the room has no match.
  const marks = [!hasSettings(query) && "data-plain", !match && "data-fresh"];
  const title = escapeHtml(text.seats.title);
  return `<section class="card served" lang="${text.language}" aria-label="${title}" ${marks.filter(Boolean).join(" ")}>
<div><header><h2 aria-live="polite" data-then="${escapeHtml(text.connection.connecting)}">${title}</h2></header></div>
${button({ choice: "code", look: "bare corner", label: text.invite.haveCode })}
<div class="row teams">${TEAMS.map((team) => teamButton(team, text, room)).join("")}</div>
<div class="row small opponents">
${button({ choice: "invite", look: "primary", label: text.invite.button })}
${button({ choice: "computer", label: text.computer.title })}
</div>
<div class="row small others">
${button({ choice: "both", label: text.seats.both })}
${button({ choice: "watch", label: text.seats.watch })}
${button({ choice: "practice", label: text.practice.title })}
${settingsButton(query, text, match)}
</div>
</section>`;
}
