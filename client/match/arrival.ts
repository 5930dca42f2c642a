import { otherTeam } from "../../shared/curling/stones.ts";
import { policyOf } from "../../shared/match/policy.ts";
import { seatOf, type Seat } from "../../shared/protocol/room.ts";
import { linkTo, type Address } from "../device/address.ts";
import { showAddress } from "../device/history.ts";
import { lastTeam } from "../device/storage.ts";
import { text } from "../strings/text.ts";
import type { Notices } from "../ui/notices.ts";
import { hasExpired } from "./ends.ts";
import { roomInUse } from "./people.ts";
import { mySeat, type Change, type Snapshot } from "./snapshot.ts";
import { firstVisit, recallVisit, rememberVisit, type Visit } from "./visits.ts";

/** Arriving in a match, and coming back to one. */
export class Arrival {
  private current: Visit | undefined;

  constructor(
    private readonly address: Address,
    private readonly notices: Notices,
  ) {}

  /** Only after the first patch. */
  get visit(): Visit {
    return this.current!;
  }

  visitAfter({ state, before, earlier }: Change): Visit {
    if (!earlier) this.arrive(state, !before);
    return this.visit;
  }

  private arrive(state: Snapshot, firstOnPage: boolean): void {
    const taken = roomInUse(state);
    // By a long chance, a made-up code belongs to someone else's room.
    if (firstOnPage && this.address.generated && taken)
      location.replace(linkTo(undefined, this.address.settings));
    if (firstOnPage && this.address.typed && !taken)
      this.notices.warn(text.invite.nobodyHere(state.code));
    showAddress(linkTo(state.code));

    const earlier = recallVisit(state.code);
    const returning = earlier?.matchId === state.matchId;
    if (earlier && !returning) void this.tellIfExpired(earlier.matchId);
    this.current = returning
      ? earlier
      : { ...firstVisit(state.code, state.matchId), seat: earlier?.seat, seenShot: state.shot };
    this.save({});
  }

  /** The seat to ask for on joining: in a new room the team last chosen, or one that the room never heard of. */
  seatToTake(state: Snapshot): Seat | undefined {
    // Sitting down to a rated match takes a tap, here or in the lobby.
    if (policyOf(state).reservedSeats && this.visit.seat) return undefined;
    const seat =
      this.address.seat ??
      recallVisit(state.code)?.seat ??
      (state.winner ? undefined : this.firstSeat(state));
    const chosenBefore = seat === "watch" && this.visit.seat === seat;
    return mySeat(state) === "watch" && !state.locked && !chosenBefore ? seat : undefined;
  }

  save(change: Partial<Visit>): void {
    if (this.current) rememberVisit((this.current = { ...this.current, ...change }));
  }

  private firstSeat(state: Snapshot): Seat | undefined {
    const { computer } = state.settings;
    if (!computer) return policyOf(state).reservedSeats ? undefined : lastTeam();
    const keen = this.address.generated || lastTeam();
    return keen && computer.team !== "both" ? seatOf(otherTeam(computer.team)) : undefined;
  }

  private async tellIfExpired(matchId: string): Promise<void> {
    if (await hasExpired(matchId)) this.notices.warn(text.connection.expired);
  }
}
