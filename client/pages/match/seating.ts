/** The seat that a device asks for without a tap. Any other time, the player is shown the teams. */
import { otherTeam, TEAMS } from "../../../shared/curling/stones.ts";
import { policyOf } from "../../../shared/match/policy.ts";
import { isPairedGame } from "../../../shared/match/waiting.ts";
import type { Messages } from "../../../shared/protocol/messages.ts";
import { type Seat, seatOf } from "../../../shared/protocol/room.ts";
import { recallVisit } from "../../common/matches/visits.ts";
import { presenceOf, roomInUse } from "../../connection/people.ts";
import { type Change, me, mySeat, type Snapshot } from "../../connection/snapshot.ts";
import type { Address } from "../../device/address.ts";
import { carriedSecrets, lastTeam } from "../../device/storage.ts";

export function seatToTake({ state, before }: Change, address: Address): Messages["sit"] | void {
  if (mySeat(state) !== "watch" || policyOf(state).organised || me(state)?.removed) return;
  if (!before && address.seat) return { seat: address.seat, ifVacant: address.vacant };
  // If the game has been changed since the pairing, the player is asked.
  if (!before && address.paired && isPairedGame(state.settings)) {
    const open = TEAMS.find((team) => presenceOf(state, team) !== "here") ?? 1;
    return { seat: seatOf(open), ifVacant: true };
  }
  // Sitting down to a rated match takes a tap, here or in the lobby.
  if (policyOf(state).reservedSeats) return;
  if (lostCarriedSeat(state)) return;
  // The seat is read from storage, since another tab may have changed it. The room may have lost it in a crash.
  const chosen = recallVisit(state.matchId)?.seat;
  const seat = chosen ?? (madeHere(state) ? firstSeat(state, address) : undefined);
  if (seat && seat !== "watch") return { seat };
}

/** Whether a seat carried here from another browser has since been taken back or given up there. */
export const lostCarriedSeat = (state: Snapshot): boolean =>
  state.code in carriedSecrets() &&
  mySeat(state) === "watch" &&
  !me(state)?.removed &&
  (recallVisit(state.matchId)?.seat ?? "watch") !== "watch";

const madeHere = (state: Snapshot): boolean =>
  me(state)?.id === 1 && !roomInUse(state) && state.phase !== "over" && !state.previous;

function firstSeat({ settings: { computer } }: Snapshot, { generated }: Address): Seat | undefined {
  if (!computer) return lastTeam();
  const keen = generated || lastTeam();
  return keen && computer.team !== "both" ? seatOf(otherTeam(computer.team)) : undefined;
}
