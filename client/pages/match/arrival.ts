import { keyOf } from "../../../shared/curling/names.ts";
import { TEAMS } from "../../../shared/curling/stones.ts";
import { policyOf } from "../../../shared/match/policy.ts";
import { seatOf } from "../../../shared/protocol/room.ts";
import {
  firstVisit,
  lostSeat,
  recallVisit,
  recallVisits,
  rememberVisit,
  type Visit,
} from "../../common/matches/visits.ts";
import { roomInUse } from "../../connection/people.ts";
import { type Change, me, mySeat, type Snapshot } from "../../connection/snapshot.ts";
import { type Address, deviceLink, linkTo, linkToMatch } from "../../device/address.ts";
import { showAddress } from "../../device/history.ts";
import { moveTo } from "../../device/leaving.ts";
import { pageListener } from "../../device/page-life.ts";
import type { Aim } from "../../sheet/aim.ts";
import { teamOf } from "../../sheet/match-state.ts";
import { text } from "../../strings/text.ts";
import type { Notices } from "../../ui/notices.ts";
import { sideIn, throwsAfter } from "./side.ts";

/** The delay before the aim is stored, since a dragged broom changes on every frame. */
const AIM_DELAY_MS = 200;

/** Arriving in a match, and keeping this device's note of it. */
export class Arrival {
  private current: Visit | undefined;
  private aimTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly address: Address,
    private readonly notices: Notices,
  ) {
    // Where storage is blocked, what is written as the page goes comes too late for a reload.
    pageListener(["pagehide", "pointerup", "click"], () => this.aimTimer && this.write());
  }

  /** This device's note of the match. It exists only after the first patch. */
  get visit(): Visit {
    return this.current!;
  }

  visitAfter(change: Change): Visit {
    const { state, before, earlier, rejoined } = change;
    if (!earlier) this.arrive(state, !before);
    const seat = mySeat(state);
    // After a rejoin the room may merely have lost the seat.
    const stoodUp = earlier && !rejoined && mySeat(earlier) !== "watch";
    this.save({ throwsAs: throwsAfter(this.visit, state) });
    if (seat !== "watch" || stoodUp) this.save({ seat, ...sideIn(this.visit, state) });
    if (lostSeat(this.visit, state)) this.save({ playedAs: undefined });
    return this.visit;
  }

  save(change: Partial<Visit>): void {
    const { current } = this;
    const same = Object.entries(change).every(([key, is]) => current?.[key as keyof Visit] === is);
    if (!current || same) return;
    this.current = { ...current, ...change };
    this.write();
  }

  saveAim(aim: Aim): void {
    if (!this.current) return;
    this.current = { ...this.current, aim };
    this.aimTimer ??= setTimeout(() => this.write(), AIM_DELAY_MS);
  }

  private arrive(state: Snapshot, firstOnPage: boolean): void {
    const { code, matchId } = state;
    const taken = roomInUse(state);
    // Very rarely, a made-up code belongs to someone else's room.
    if (firstOnPage && this.address.generated && taken)
      moveTo(linkTo(undefined, this.address.settings), "replaceState");
    if (firstOnPage && this.address.typed && !taken)
      this.notices.warn(text.invite.nobodyHere(code));
    showAddress(linkToMatch(state));

    const known = recallVisit(matchId);
    const last = recallVisits().find((visit) => visit.code === code);
    if (last && !known && !state.previous) this.notices.warn(text.connection.expired);
    const copy = known?.carriedOn;
    if (copy)
      this.notices.warn(text.device.carriedOn, {
        label: text.device.toCopy,
        go: () => moveTo(deviceLink(copy), "replaceState"),
      });
    notePlayedElsewhere(state);
    const seat = mySeat(state);
    this.current = known ?? {
      ...firstVisit(code, matchId),
      seat: last?.seat,
      paired: last?.paired,
      onDevice: state.onDevice,
      playedAs: state.phase === "over" && seat !== "watch" ? seat : undefined,
      throwsAs: { watch: state.shot },
      seenShot: state.shot,
      seenEnd: state.lastEnd ? state.scoreboard.length : -1,
    };
    if (firstOnPage && this.address.paired) this.current = { ...this.current, paired: true };
    this.write();
  }

  private write(): void {
    clearTimeout(this.aimTimer);
    this.aimTimer = undefined;
    rememberVisit(this.visit);
  }
}

/** A reserved seat is an account's, so the match before may have been played on another device. */
function notePlayedElsewhere(state: Snapshot): void {
  const { code, previous } = state;
  if (!previous || !policyOf(state).reservedSeats || recallVisit(previous.matchId)) return;
  const team = TEAMS.find(
    (each) => keyOf(teamOf(previous, each).name) === keyOf(me(state)?.name ?? ""),
  );
  if (team) rememberVisit({ ...firstVisit(code, previous.matchId), playedAs: seatOf(team) });
}
