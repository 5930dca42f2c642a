import { batch, computed, effect, signal } from "@preact/signals";
import { otherTeam, type Stone } from "../../shared/curling/stones.ts";
import type { Choice } from "../../shared/match/match.ts";
import { policyOf } from "../../shared/match/policy.ts";
import { iceOf, type Level, type Settings } from "../../shared/match/settings.ts";
import type { Refusal } from "../../shared/problems.ts";
import type { Messages } from "../../shared/protocol/messages.ts";
import { seatOf, type Seat } from "../../shared/protocol/room.ts";
import { linkTo, siteUrl, type Address } from "../device/address.ts";
import { visible } from "../device/preferences.ts";
import { deviceSecret, ownName, remember, rememberSeat } from "../device/storage.ts";
import { aimedOn, forNextShot, type Aim } from "../sheet/aim.ts";
import type { Table } from "../sheet/input.ts";
import { explain, text } from "../strings/text.ts";
import { Notices } from "../ui/notices.ts";
import { Arrival } from "./arrival.ts";
import { Connection } from "./connection.ts";
import { Ends } from "./ends.ts";
import { Feed } from "./feed.ts";
import { Hints } from "./hints.ts";
import { News } from "./news.ts";
import { peopleIn, peopleOn } from "./people.ts";
import { SeeAgain } from "./see-again.ts";
import { endBegun, matchBegun, me, mySeat, type Snapshot } from "./snapshot.ts";
import { TeamAim } from "./team-aim.ts";
import { findUnfinished } from "./unfinished.ts";
import {
  shownEnd,
  viewOf,
  withEncore,
  type Card,
  type Local,
  type Panel,
  type View,
} from "./view.ts";

const FRESH: Local = { seated: false, throwing: false, steadying: false };
/** How long a button that has just appeared under the finger waits before it works. */
export const STEADY_MS = 500;

/** The game on this device: it follows the room, and takes what the player does. */
export class MatchController implements Table {
  readonly feed = new Feed();
  readonly ends = new Ends();
  readonly notices = new Notices();
  readonly connection: Connection;
  readonly encore = new SeeAgain();
  readonly hints = new Hints();
  readonly inviting = signal(false);
  /** Offered to someone who opened the site and asked for nothing. */
  readonly unfinished: ReturnType<typeof findUnfinished> | undefined;

  private readonly local = signal<Local>(FRESH);
  private readonly arrival: Arrival;
  private readonly news = new News(this.notices);
  private readonly teamAim = new TeamAim(
    (message) => this.connection.send("aim", message),
    () => this.steady(),
  );
  readonly aim = this.teamAim.aim;
  private steadyTimer: ReturnType<typeof setTimeout> | undefined;

  readonly view = computed<View | undefined>(() => {
    const [state, local, encore] = [
      this.feed.state.value,
      this.local.value,
      this.encore.showing.value,
    ];
    if (!state) return undefined;
    const recordOf = (end: number) => this.ends.get(state.matchId, end);
    const view = viewOf(state, local, this.connection.status.value === "online", recordOf);
    return encore ? withEncore(view, encore.state) : view;
  });

  constructor(address: Address) {
    const { code, settings } = address;
    const device = deviceSecret();
    this.arrival = new Arrival(address, this.notices);
    this.unfinished =
      address.generated && Object.keys(settings).length === 0 ? findUnfinished() : undefined;
    this.connection = new Connection(
      siteUrl(),
      () => ({ code, settings, device, name: ownName() }),
      {
        onState: (state) => this.feed.push(state),
        onRefusal: (why) => this.refused(why),
      },
    );

    let before: Snapshot | undefined;
    this.feed.state.subscribe((state) => {
      if (state) batch(() => this.follow(state, before));
      before = state;
    });
    this.aim.subscribe((aim) => this.arrival.save({ aim }));
    visible.subscribe(() => before && this.catchUp(before, true));
    effect(() => {
      const state = this.feed.state.value;
      if (state) this.ends.keepUp(state, shownEnd(state, this.local.value));
    });

    let panel: Panel["kind"] | undefined;
    this.view.subscribe((view) => {
      const uncovered = panel && panel !== "controls" && view?.panel.kind === "controls";
      panel = view?.panel.kind;
      if (uncovered) this.steady();
    });
  }

  /** Returns whether the message went. If it did not, the player is told. */
  send<Type extends keyof Messages>(type: Type, message: Messages[Type]): boolean {
    const sent = this.connection.send(type, message);
    if (type === "configure") this.news.expectOwnChange();
    if (!sent) this.notices.mention(text.connection.notSent);
    return sent;
  }

  stonesNow(): readonly Stone[] {
    return this.encore.stonesNow() ?? this.feed.stonesNow();
  }

  /** In this room while it is fresh and nobody else is playing, and otherwise in a new one. */
  playComputer(level: Level, settings: Pick<Settings, "rules" | "ends" | "delivery">): void {
    const state = this.feed.state.peek()!;
    const team = mySeat(state) === "team2" ? 1 : 2;
    const taken = peopleOn(state, team).some(({ id }) => id !== me(state)?.id);
    if (matchBegun(state) || state.phase === "over" || policyOf(state).fixedSettings || taken) {
      location.assign(linkTo(undefined, { ...settings, computer: { team: 2, level } }));
    } else if (this.send("configure", { ...settings, computer: { team, level } })) {
      this.sit(seatOf(otherTeam(team)));
    }
  }

  sit(seat: Seat): void {
    if (!this.send("sit", { seat })) return;
    // Against the computer the team is no choice, so the next room asks again.
    rememberSeat(
      this.local.peek().card === "computer" || this.feed.state.peek()?.settings.computer
        ? "watch"
        : seat,
    );
    this.arrival.save({ seat });
    this.set({ seated: true, card: undefined });
  }

  rename(name: string): void {
    remember("name", name);
    this.send("name", { name });
  }

  adjustAim(change: (aim: Aim) => Aim): void {
    if (!this.view.peek()?.aiming) return;
    const before = this.aim.peek();
    this.teamAim.adjust(change);
    if (this.aim.peek().broom !== before.broom) this.hints.learn("broom");
    if (this.aim.peek().weight !== before.weight) this.hints.learn("weight");
    this.inspect(undefined);
  }

  throwStone(): void {
    const view = this.view.peek();
    if (!view?.mayThrow) return;
    const { shot, matchId } = view.state;
    if (!this.send("throw", { shot, matchId, ...aimedOn(iceOf(view.state), this.aim.peek()) }))
      return;
    this.notices.clear();
    this.hints.thrown();
    this.set({ throwing: true });
  }

  decide(choice: Choice): void {
    const { shot, matchId } = this.feed.state.peek()!;
    if (this.send("decide", { shot, matchId, choice })) this.dismissResult();
  }

  seeAgain(): void {
    this.open(undefined);
    this.encore
      .play(this.feed.state.peek()!)
      .catch((error: Error) => this.notices.mention(error.message));
  }

  inspect(inspectedShot: number | undefined): void {
    if (inspectedShot !== this.local.peek().inspectedShot) this.set({ inspectedShot });
  }

  toggleMeasure(): void {
    this.set({ measuring: !this.local.peek().measuring });
  }

  review(reviewedEnd: number | undefined): void {
    this.set({ reviewedEnd, card: undefined, inspectedShot: undefined, measuring: false });
  }

  dismissResult(): void {
    this.arrival.save({ dismissedEnd: this.feed.state.peek()?.scoreboard.length ?? 0 });
    this.set({ resultEnd: undefined, inspectedShot: undefined, measuring: false });
  }

  showFinal(shown: boolean): void {
    this.set({ finalDismissed: !shown });
  }

  open(card: Card | undefined): void {
    this.set({ card });
  }

  private follow(state: Snapshot, before: Snapshot | undefined): void {
    const rejoined = state.sessionId !== before?.sessionId;
    const earlier = state.matchId === before?.matchId ? before : undefined;
    if (before && (rejoined || !earlier)) this.notices.clear();
    if (!earlier) {
      this.arrival.arrive(state, !before);
      this.aim.value = this.arrival.visit.aim;
      this.local.value = { ...FRESH, seated: this.arrival.visit.seat !== undefined };
    }
    const seat = rejoined && this.arrival.seatToTake(state);
    if (seat) this.sit(seat);

    const ended = state.lastEnd ? state.scoreboard.length : 0;
    const seen = earlier ? earlier.scoreboard.length : this.arrival.visit.dismissedEnd;
    if (ended > seen && (earlier || !endBegun(state))) this.set({ resultEnd: ended });
    if (state.phase === "over" && earlier?.phase !== "over")
      this.set({ resultEnd: undefined, card: undefined });

    const movedOn = state.shot !== earlier?.shot || state.phase !== earlier.phase;
    if (rejoined && !movedOn && this.local.peek().throwing)
      this.notices.warn(text.connection.throwLost);
    if (movedOn || rejoined) this.set({ throwing: false });
    if (movedOn) this.moveOn(state, rejoined);
    if (earlier) this.news.tell(state, earlier);
    if (earlier && peopleIn(state).length > peopleIn(earlier).length) this.inviting.value = false;
    this.teamAim.follow(state, before);
  }

  private moveOn(state: Snapshot, rejoined: boolean): void {
    this.encore.stop();
    this.inviting.value = false;
    this.catchUp(state, rejoined);
    if (!this.local.peek().reviewedEnd) this.set({ inspectedShot: undefined, measuring: false });
    if (!rejoined && state.phase !== "sliding") this.aim.value = forNextShot(this.aim.peek());
  }

  /** Notes what has been seen, and shows a player who is `back` the stone that they missed. */
  private catchUp(state: Snapshot, back: boolean): void {
    if (!visible.peek()) return;
    const missed = back && state.shot > this.arrival.visit.seenShot && state.phase !== "sliding";
    if (missed) this.encore.play(state).catch(() => {});
    // A stone that was seen to leave the hack has not been missed.
    const seenShot = state.shot + Number(state.phase === "sliding");
    this.arrival.save({ seenShot, unfinished: matchBegun(state) && state.phase !== "over" });
  }

  private steady(): void {
    clearTimeout(this.steadyTimer);
    this.set({ steadying: true });
    this.steadyTimer = setTimeout(() => this.set({ steadying: false }), STEADY_MS);
  }

  private refused({ problem, message }: Refusal): void {
    this.set({ throwing: false });
    this.notices.warn(explain(problem, message));
  }

  private set(change: Partial<Local>): void {
    this.local.value = { ...this.local.peek(), ...change };
  }
}
