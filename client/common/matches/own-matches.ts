/** The matches that this device has played in, as the server has them now. */
import type { Activity } from "../../../shared/protocol/api.ts";
import type { Scoresheet } from "../../../shared/protocol/match-view.ts";
import { playsFor, type Seat, seatOf } from "../../../shared/protocol/room.ts";
import { ask, type Failed } from "../../device/api.ts";
import { matchBegun, withOwnWords } from "../../sheet/match-state.ts";
import { howItEnded } from "../../sheet/words/results.ts";
import { text } from "../../strings/text.ts";
import { amendVisit, isOwed, lostSeat, recallVisits, type Visit } from "./visits.ts";

export interface OwnMatch {
  readonly visit: Visit;
  readonly sheet: Scoresheet;
}

const MOST_OFFERED = 20;
const UNREADABLE = new Set<string | undefined>(["noSuchMatch", "recordDamaged", "recordNewer"]);

/** Leaves out those that have not begun, and forgets those that are gone. Throws `Failed`. */
export async function lookUp(visits: readonly Visit[]): Promise<OwnMatch[]> {
  if (visits.length === 0) return [];
  // Most are rooms in which nothing happened, and one request tells which.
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

/** Those whose end this device has not seen: its own turns first, and then results. */
export async function findUnfinished(): Promise<OwnMatch[]> {
  const matches = await lookUp(recallVisits().filter(isOwed));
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

/** In one line: where the match stands, or how it ended. */
export function standingOf(match: OwnMatch): string {
  const { sheet, visit } = match;
  const [red, yellow] = sheet.teams.map(({ total }) => total);
  if (sheet.phase !== "over")
    return text.unfinished.standing(sheet.end || 1, red!, yellow!, isMyTurn(match));
  return [howItEnded(sheet), ownOutcome(sheet, visit.playedAs)].filter(Boolean).join(" ");
}
