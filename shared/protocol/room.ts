/** A room's name, its seats, and the words of its messages. */
import { type Team, TEAMS } from "../curling/stones.ts";
import type { ByTeam } from "../curling/teams.ts";
import type { Account } from "../match/parties.ts";
import type { Settings } from "../match/settings-schema.ts";
import { computerPlays } from "../match/settings.ts";

export const ROOM_NAME = "curling";

/** The server sends every socket a byte this often. The SDK ignores that byte. */
export const HEARTBEAT_MS = 4000;

export const SEATS = ["team1", "team2", "both", "watch"] as const;
export type Seat = (typeof SEATS)[number];

export const seatOf = (team: Team): Seat => `team${team}`;
export const playsFor = (seat: Seat, team: Team): boolean =>
  seat === "both" || seat === seatOf(team);

/** What someone may ask for: a seat, or a say in conceding for their team and in naming it. */
export type Wanted = Seat | "say";

/** Whether a person in this seat may act for the team. Nobody may act for the computer's team. */
export const actsFor = (seat: Seat, team: Team, settings: Settings): boolean =>
  playsFor(seat, team) && !computerPlays(settings, team);

export const PHRASES = [
  "goodCurling",
  "niceShot",
  "unlucky",
  "oops",
  "thanks",
  "goodGame",
] as const;
/** Phrases that are shouted to the sweepers. */
export const SHOUTS = ["hurry", "whoa"] as const;
export type Phrase = (typeof PHRASES | typeof SHOUTS)[number];

/** Effort lapses unless it is sent again within this time, in ms. */
export const EFFORT_LASTS_MS = 500;

export const REMEDIES = ["win", "wait", "void"] as const;
export type Remedy = (typeof REMEDIES)[number];
/** Who closed a room in mid-match. */
export type ClosedBy = "host" | "server";

/** Where an account sits in a match whose seats are reserved. */
export function reservedSeat(players: ByTeam<Account>, account: Account | undefined): Seat {
  const team = TEAMS.find((each) => players[each].id === account?.id);
  return team ? seatOf(team) : "watch";
}
