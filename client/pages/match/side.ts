/** Which side a device has played for. It is not its last seat, which may be an absent opponent's. */
import { policyOf } from "../../../shared/match/policy.ts";
import { sum } from "../../../shared/math.ts";
import { type Seat, SEATS } from "../../../shared/protocol/room.ts";
import type { Visit } from "../../common/matches/visits.ts";
import { me, mySeat, type Snapshot } from "../../connection/snapshot.ts";
import { matchBegun } from "../../sheet/match-state.ts";

/** Credits the throws since the last count to the seat that this device had then. */
export function throwsAfter(
  { throwsAs, seat = "watch" }: Visit,
  { shot }: Snapshot,
): Visit["throwsAs"] {
  const fresh = shot - sum(Object.values(throwsAs));
  return fresh > 0 ? { ...throwsAs, [seat]: (throwsAs[seat] ?? 0) + fresh } : throwsAs;
}

/** Once play has begun, standing up does not undo having played. */
export function sideIn(
  { throwsAs, playedAs }: Visit,
  state: Snapshot,
): Pick<Visit, "playedAs" | "account"> {
  const seat = mySeat(state);
  if (seat === "watch")
    return matchBegun(state) || state.phase === "over" ? {} : { playedAs: undefined };
  const throwsOf = (side: Seat): number => throwsAs[side] ?? 0;
  const longest = [playedAs ?? seat, ...SEATS]
    .filter((side) => side !== "watch" && throwsOf(side) > 0)
    .toSorted((a, b) => throwsOf(b) - throwsOf(a))[0];
  const { reservedSeats } = policyOf(state);
  if (state.phase === "over")
    return playedAs && longest && !reservedSeats ? { playedAs: longest } : {};
  return reservedSeats
    ? { playedAs: seat, account: me(state)!.name }
    : { playedAs: longest ?? seat, account: undefined };
}
