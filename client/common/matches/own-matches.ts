/** The matches that this device has played in, as they stand now. */
import { asDefaultName } from "../../../shared/curling/names.ts";
import { TEAMS } from "../../../shared/curling/stones.ts";
import { revealedConditions } from "../../../shared/match/true-ice.ts";
import type { Activity } from "../../../shared/protocol/api.ts";
import type { Scoresheet } from "../../../shared/protocol/match-view.ts";
import { playsFor, type Seat, seatOf } from "../../../shared/protocol/room.ts";
import { ask, type Failed } from "../../device/api.ts";
import { matchBegun, nameOf, ownWordFor, stateOf, withOwnWords } from "../../sheet/match-state.ts";
import { howItEnded } from "../../sheet/words/results.ts";
import { text } from "../../strings/text.ts";
import { amendVisit, isOwed, lostSeat, recallVisits, type Visit } from "./visits.ts";

export interface OwnMatch {
  readonly visit: Visit;
  readonly sheet: Scoresheet;
}

const MOST_OFFERED = 20;
const UNREADABLE = new Set<string | undefined>(["noSuchMatch", "recordDamaged", "recordNewer"]);

async function onDevice(visits: readonly Visit[]): Promise<OwnMatch[]> {
  if (visits.length === 0) return [];
  const { shelved } = await import("../../device/records.ts");
  const found = visits.map(async (visit) => {
    const read = await shelved(visit.matchId).catch(() => undefined);
    if (!read) return [];
    const { id: matchId, createdAt } = read.record;
    const { match } = read.timeline;
    const state = stateOf({ ...match, conditions: revealedConditions(match, read.record) });
    const sheet = { ...state, matchId, createdAt, ratingChange: 0 };
    return matchBegun(sheet) || sheet.phase === "over" ? [{ visit, sheet }] : [];
  });
  return (await Promise.all(found)).flat();
}

/**
 * Looks up the visited matches, leaving out those not begun and forgetting those gone. If the server is
 * unreachable, it throws `Failed`, or calls `onFailure` if given and returns the matches on this device.
 */
export async function lookUp(
  visits: readonly Visit[],
  onFailure?: (failure: Failed) => void,
): Promise<OwnMatch[]> {
  const found = await Promise.all([
    onDevice(visits.filter((visit) => visit.onDevice)),
    onServer(visits.filter((visit) => !visit.onDevice)).catch((failure: Failed) => {
      if (!onFailure) throw failure;
      return (onFailure(failure), []);
    }),
  ]);
  return found.flat().toSorted((a, b) => visits.indexOf(a.visit) - visits.indexOf(b.visit));
}

async function onServer(visits: readonly Visit[]): Promise<OwnMatch[]> {
  if (visits.length === 0) return [];
  // Most visits are to rooms in which nothing happened, and one request tells which.
  const ids = visits.map(({ matchId }) => matchId).join();
  const { matches } = await ask<{ matches: Activity[] }>(`matches?${new URLSearchParams({ ids })}`);
  const active = visits.filter(({ matchId }) => {
    const match = matches.find(({ id }) => id === matchId);
    if (!match) amendVisit(matchId, { playedAs: undefined });
    return match && match.actions > 0;
  });
  const found = active.slice(0, MOST_OFFERED).map(async (visit) => {
    try {
      const sheet = withOwnWords(await ask<Scoresheet>(`matches/${visit.matchId}/outline`));
      const begun = matchBegun(sheet) || sheet.locked || sheet.phase === "over";
      return begun && !lostSeat(visit, sheet) ? [{ visit, sheet }] : [];
    } catch (error) {
      if (!UNREADABLE.has((error as Failed).problem?.code)) throw error;
      return [];
    }
  });
  return (await Promise.all(found)).flat();
}

/** The matches that this device has not seen finish: those where it is on turn first, and then results. */
export async function findUnfinished(where: "device" | "anywhere"): Promise<OwnMatch[]> {
  const owed = recallVisits().filter(isOwed);
  const matches = await lookUp(owed.filter((visit) => visit.onDevice || where === "anywhere"));
  const urgency = (each: OwnMatch): number =>
    isMyTurn(each) ? 2 : Number(each.sheet.phase === "over");
  return matches.toSorted((a, b) => urgency(b) - urgency(a));
}

export const isMyTurn = ({ visit, sheet: { phase, turnTeam } }: OwnMatch): boolean =>
  (phase === "aiming" || phase === "deciding") && playsFor(visit.seat ?? visit.playedAs!, turnTeam);

type Finished = Pick<Scoresheet, "winner"> & { readonly ratingChange?: number };

/** What a result means for someone who played on `side`, if anything in particular. */
export function ownOutcome({ winner, ratingChange }: Finished, side: Seat | undefined): string {
  if (!winner || !side) return "";
  const won = side === seatOf(winner);
  if (ratingChange) return text.club.change(won ? ratingChange : -ratingChange);
  return won ? text.result.youWin : "";
}

/** Names the opponent: by the team's own name, or else by whoever has just thrown for it. */
export function rivalIn({ visit, sheet }: OwnMatch): string[] {
  const team = TEAMS.find((each) => !playsFor(visit.playedAs!, each));
  if (!team) return [];
  if (nameOf(sheet, team) !== text.seats.team(team))
    return [text.unfinished.against(nameOf(sheet, team))];
  const by = sheet.lastShot?.team === team && sheet.lastShot.by;
  return by && !asDefaultName(by) ? [text.unfinished.against(ownWordFor(by))] : [];
}

export const placeOf = ({ code, onDevice: here }: Visit): string =>
  here ? text.device.label : code;

/** In one line: where the match stands, or how it ended. */
export function standingOf(match: OwnMatch): string {
  const { sheet, visit } = match;
  const [red, yellow] = sheet.teams.map(({ total }) => total);
  if (sheet.phase !== "over")
    return text.unfinished.standing(sheet.end || 1, red!, yellow!, isMyTurn(match));
  return [howItEnded(sheet), ownOutcome(sheet, visit.playedAs)].filter(Boolean).join(" ");
}
