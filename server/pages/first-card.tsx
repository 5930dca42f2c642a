/**
 * The first card, as part of the page, so that it is on a phone's screen before any script has come.
 * The client's `HomeCard` takes its place and is passed any tap on it.
 */
import { renderToString } from "preact-render-to-string";
import { type Team, TEAMS } from "../../shared/curling/stones.ts";
import type { Match } from "../../shared/match/match.ts";
import { SETTING_VALUES } from "../../shared/match/options.ts";
import { policyOf } from "../../shared/match/policy.ts";
import { formatOf } from "../../shared/match/presets.ts";
import { computerPlays, DEFAULT_SETTINGS } from "../../shared/match/settings.ts";
import { NO_CLUB } from "../../shared/protocol/club.ts";
import { matchViewOf } from "../../shared/protocol/match-view.ts";
import { DEVICE, PAGES, SHELL } from "../../shared/protocol/pages.ts";
import { playsFor, type Seat } from "../../shared/protocol/room.ts";
import type { Strings } from "../../shared/strings/languages/en.ts";
import { wordFor } from "../../shared/strings/names.ts";
import { ClubNotice } from "../../shared/ui/ClubNotice.tsx";
import {
  FormatButton,
  OtherSeat,
  PlayNowButton,
  type TeamChoice,
  Teams,
} from "../../shared/ui/SeatChoices.tsx";
import { TabBar } from "../../shared/ui/TabBar.tsx";

/** What the store has of a room. */
export interface StoredRoom {
  readonly match?: Match;
  readonly players: readonly { readonly name: string; readonly seat: Seat }[];
}

/** Query parameters that lead to another page, or past the card to a seat. */
const ELSEWHERE = [
  ...Object.keys(PAGES),
  DEVICE,
  SHELL,
  "choose",
  "seat",
  "paired",
  "computer",
  "rated",
  "listed",
];

const hasSettings = (query: object): boolean =>
  Object.keys(SETTING_VALUES).some((name) => name in query);

function teamChoice(team: Team, text: Strings, { match, players }: StoredRoom): TeamChoice {
  const name = match
    ? wordFor(matchViewOf(match).teams[team - 1]!.name, text)
    : text.seats.team(team);
  // The computer's level is left to the live card, and its line is kept free.
  if (match && computerPlays(match.settings, team))
    return { name, notes: ["\u00a0"], disabled: true };
  const names = players
    .filter(({ seat }) => playsFor(seat, team))
    .map((player) => wordFor(player.name, text));
  return { name, notes: [names.length > 0 ? text.seats.people(names) : text.seats.nobody] };
}

/**
 * The first card's HTML. It is empty if the address does not open on that card, or names a room that has not
 * been looked up.
 */
export function firstCard(
  query: object,
  text: Strings,
  stored?: StoredRoom,
  club = NO_CLUB,
): string {
  const room = "room" in query ? stored : { players: [] };
  if (!room || ELSEWHERE.some((name) => name in query)) return "";
  const { match } = room;
  if (
    match &&
    (match.phase === "over" || policyOf(match).organised || policyOf(match).reservedSeats)
  )
    return "";
  const format = formatOf(match?.settings ?? DEFAULT_SETTINGS);
  const [home, alone] = [!("room" in query), !match?.lastShot && room.players.length === 0];
  // For `client/shell/early.ts`: the address has no settings, and the room has no match.
  const marks = {
    "data-plain": !hasSettings(query) || undefined,
    "data-fresh": !match || undefined,
  };
  const title = home ? text.home.friends : text.seats.title;
  const heading = (
    <h2 aria-live="polite" data-then={text.connection.connecting}>
      {title}
    </h2>
  );
  return renderToString(
    <>
      <section
        class={home ? "card served home" : "card served"}
        lang={text.language}
        aria-label={title}
        {...marks}
      >
        {home && <ClubNotice club={club} />}
        {home && <PlayNowButton text={text} note={text.home.learn} />}
        <header>{heading}</header>
        <Teams
          text={text}
          teams={TEAMS.map((team) => teamChoice(team, text, room))}
          invite={
            alone && (
              <button data-choice="invite" aria-label={text.invite.button}>
                {text.invite.short}
              </button>
            )
          }
        />
        <div class="row quiet-row">
          <OtherSeat text={text} seat="both" />
          {!home && <OtherSeat text={text} seat="watch" />}
          {alone && (
            <FormatButton text={text} format={hasSettings(query) && !match ? undefined : format} />
          )}
        </div>
      </section>
      {home && <TabBar text={text} place="play" />}
    </>,
  );
}
