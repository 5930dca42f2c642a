import { computed, signal } from "@preact/signals";
import type { Miss } from "../../../shared/curling/calls.ts";
import type { Stone, Team } from "../../../shared/curling/stones.ts";
import type { Side } from "../../../shared/ice/sweeping.ts";
import type { Choice } from "../../../shared/match/match.ts";
import { policyOf } from "../../../shared/match/policy.ts";
import type { Format } from "../../../shared/match/presets.ts";
import type { SettingsChange } from "../../../shared/match/settings-schema.ts";
import { iceOf } from "../../../shared/match/settings.ts";
import type { Problem } from "../../../shared/problems.ts";
import type { Messages } from "../../../shared/protocol/messages.ts";
import type { Seat } from "../../../shared/protocol/room.ts";
import { isolated } from "../../../shared/strings/direction.ts";
import {
  computerChoice,
  type ComputerChoice,
  rememberChoice,
} from "../../common/matches/computer-choice.ts";
import type { Visit } from "../../common/matches/visits.ts";
import type { Connect, Connection } from "../../connection/connection.ts";
import { Ends } from "../../connection/ends.ts";
import { Feed } from "../../connection/feed.ts";
import { viewOf } from "../../connection/make-view.ts";
import { OwnBrush } from "../../connection/own-brush.ts";
import { type Card, type Local, localAfter, shownEnd } from "../../connection/own-side.ts";
import { peopleIn } from "../../connection/people.ts";
import { type Change, me, mySeat, type Snapshot } from "../../connection/snapshot.ts";
import type { View } from "../../connection/view.ts";
import type { Address } from "../../device/address.ts";
import { onLeave, pageEffect } from "../../device/page-life.ts";
import { allWeights } from "../../device/preferences.ts";
import { remember, rememberSeat } from "../../device/storage.ts";
import { type Aim, aimedOn } from "../../sheet/aim.ts";
import type { Swept } from "../../sheet/input.ts";
import { nameOf } from "../../sheet/match-state.ts";
import { explain, text } from "../../strings/text.ts";
import { type NextStep, nextStepFor, signIn } from "../../ui/next-steps.ts";
import { Notices } from "../../ui/notices.ts";
import { STEADY_MS } from "../../ui/steady.ts";
import { Arrival } from "./arrival.ts";
import { catchUp } from "./catching-up.ts";
import { Hints } from "./hints.ts";
import { keepHome, opensOnHome } from "./home/home.ts";
import { sayWhenLooking } from "./looking.ts";
import { MissedResults } from "./missed.ts";
import { News } from "./news.ts";
import { mustAsk } from "./owners.ts";
import { PendingRequests } from "./pending.ts";
import { Repeats } from "./repeats.ts";
import { lostCarriedSeat, seatToTake } from "./seating.ts";
import { SeeAgain } from "./see-again.ts";
import { TeamAim } from "./team-aim.ts";

/** The match on this device: it follows the room, and takes what the player does. */
export class MatchController {
  readonly feed = new Feed();
  readonly ends: Ends;
  readonly notices = new Notices();
  readonly connection: Connection;
  readonly again: SeeAgain;
  readonly missed = new MissedResults();
  readonly pending = new PendingRequests((type, message) => this.connection.send(type, message));
  readonly hints = new Hints();
  readonly inviting = signal(false);
  /** This page has seen the match end, and has yet to offer the way on. */
  justFinished = false;
  hasThrown = false;

  private readonly local = signal<Local>({});
  private readonly arrival: Arrival;
  private readonly news = new News(this.notices);
  private readonly teamAim = new TeamAim(
    (message) => this.connection.send("aim", message),
    () => (this.callOff(), this.steady()),
  );
  private readonly brush = new OwnBrush((message) => this.connection.send("sweep", message));
  private readonly repeats = new Repeats();
  readonly aim = this.teamAim.aim;
  private steadyTimer: ReturnType<typeof setTimeout> | undefined;

  readonly view = computed<View | undefined>(() => {
    const [state, local] = [this.feed.state.value, this.local.value];
    if (!state || this.missed.looking.value) return undefined;
    return viewOf(state, local, this.connection.status.value === "online", {
      record: this.ends.get(state.matchId, shownEnd(state, local)),
      fewWeights: !allWeights.value,
      again: this.again.picture.value,
      missed: this.missed.first.value !== undefined,
    });
  });

  constructor(
    readonly address: Address,
    connect: Connect,
  ) {
    const { code } = address;
    this.local.value = {
      atHome: opensOnHome(address),
      card: address.choose ? "computer" : undefined,
    };
    pageEffect(() => keepHome(this.local.value.atHome ? code : undefined));
    this.arrival = new Arrival(address, this.notices);
    this.connection = connect({
      onState: (state) => this.feed.push(state),
      onRefusal: ({ problem, request }) => this.refused(problem, request),
    });
    this.ends = new Ends(this.connection);
    this.again = new SeeAgain(this.connection);

    this.feed.onChange((change) => this.follow(change));
    this.aim.subscribe((aim) => this.arrival.saveAim(aim));
    catchUp(this, this.arrival);
    sayWhenLooking(this.connection, code);
    onLeave(() => this.close());
    pageEffect(() => {
      const state = this.feed.state.value;
      if (state) this.ends.keepUp(state, shownEnd(state, this.local.value));
    });

    let last: View | undefined;
    this.view.subscribe((view) => {
      const uncovered = last && last.panel.kind !== "controls" && view?.panel.kind === "controls";
      const byOthers = last?.state !== view?.state;
      last = view;
      if (uncovered && byOthers) this.steady();
    });
  }

  /** The first card is up, in a room that this device has just made. */
  get atHome(): boolean {
    return this.local.value.atHome === true;
  }

  /** This device's note of the match. It exists only after the first patch. */
  get visit(): Visit {
    return this.arrival.visit;
  }

  /** Returns whether the message went. If it did not, the player is told. */
  send<Type extends keyof Messages>(type: Type, message: Messages[Type]): boolean {
    if (this.repeats.isRepeat(type, message)) return true;
    const sent = this.connection.send(type, message);
    if (!sent) this.repeats.forget();
    if (type === "configure") this.news.expectOwnChange();
    if (!sent) this.notices.mention(text.connection.notSent);
    return sent;
  }

  setFormat(change: Partial<Format>): void {
    if (this.send("configure", change)) this.set({ configured: true });
  }

  /** The game that one tap would start. */
  get computerChoice(): ComputerChoice {
    return computerChoice(this.feed.state.peek()?.settings, this.local.peek().configured);
  }

  sit(seat: Seat, againstComputer = this.feed.state.peek()?.settings.computer !== undefined): void {
    // Against the computer the team is no choice, so the next room asks again.
    rememberSeat(againstComputer ? "watch" : seat);
    this.set({ atHome: false });
    if (seat !== "watch" && mustAsk(this.feed.state.peek()!)) this.ask(seat);
    else this.askToSit({ seat });
  }

  /** Asks the owner for a seat, or with no `seat`, asks the team for a say. A newcomer watches meanwhile. */
  ask(seat?: Seat): void {
    if (!this.send("ask", { seat })) return;
    if (!this.visit.seat) this.arrival.save({ seat: "watch" });
    this.set({ seated: true, card: undefined });
  }

  /** Renames `team`, or the player if no team is given. */
  rename(name: string, team?: Team): void {
    const nameIn = (state: Snapshot): unknown => (team ? nameOf(state, team) : me(state)?.name);
    const was = nameIn(this.feed.state.peek()!);
    if (!team) remember("name", name);
    this.pending.make(team ?? "name", {
      value: name,
      request: team ? ["badge", { team, name }] : ["name", { name }],
      granted: (state) => nameIn(state) !== was || isolated(name) === was,
    });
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
    if (view.state.settings.delivery === "hand")
      this.set({ delivering: true, inspectedShot: undefined });
    else this.release();
  }

  release(miss?: Miss): void {
    const { state, hindrance } = this.view.peek()!;
    const { shot, matchId } = state;
    const call = aimedOn(iceOf(state), this.aim.peek());
    if (hindrance || !this.send("throw", { shot, matchId, miss, ...call })) return;
    this.notices.clear();
    this.hints.thrown();
    this.hasThrown = true;
    this.arrival.save({ carriedOn: undefined, threwAs: me(state)?.name });
    if (state.settings.computer) rememberChoice(this.computerChoice);
    this.set({ throwing: true });
  }

  callOff(): void {
    if (!this.local.peek().throwing) this.set({ delivering: false });
  }

  sweep(effort: number, side?: Side): void {
    this.brush.sweep(this.feed.state.peek()!, effort, side);
  }

  stonesNow(): readonly Stone[] {
    return this.again.player?.stonesAt() ?? this.feed.stonesNow();
  }

  sweptNow(): Swept | undefined {
    const state = this.feed.stateNow();
    if (this.again.player) return this.again.player.sweptNow();
    return state?.settings.sweeping ? this.brush.among(state) : undefined;
  }

  decide(choice: Choice): void {
    const { shot, matchId } = this.feed.state.peek()!;
    if (this.send("decide", { shot, matchId, choice })) this.dismissResult();
  }

  /** `nextSettings` are asked for as soon as the rematch has begun. */
  rematch(nextSettings?: SettingsChange): void {
    const { matchId } = this.feed.state.peek()!;
    if (this.send("rematch", { matchId })) this.set({ askedRematch: true, nextSettings });
  }

  seeAgain(): void {
    this.open(undefined);
    this.again
      .play(this.missed.first.peek()?.sheet ?? this.feed.state.peek()!)
      .catch((error: unknown) => this.notices.report(error, () => this.seeAgain()));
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

  sawResult(seenEnd: number): void {
    this.arrival.save({ seenEnd });
  }

  dismissResult(): void {
    this.arrival.save({ dismissedEnd: this.feed.state.peek()?.scoreboard.length ?? 0 });
    this.set({ resultEnd: undefined, inspectedShot: undefined, measuring: false });
  }

  /** The win has been celebrated on this device. */
  celebrated(): void {
    this.arrival.save({ celebrated: true });
  }

  showFinal(shown: boolean): void {
    this.set({ finalDismissed: !shown });
  }

  open(card: Card | undefined): void {
    this.set({ card, delivering: false });
  }

  private close(): void {
    this.feed.close();
    this.ends.close();
    this.again.stop();
    this.connection.close();
  }

  /** Updates this device's local state, then passes the change to each part of the controller. */
  private follow(change: Change): void {
    const { state, earlier, rejoined, movedOn } = change;
    const was = this.local.peek();
    this.news.tell(change, was);
    if (earlier && earlier.phase !== "over") this.justFinished = state.phase === "over";
    const visit = this.arrival.visitAfter(change);
    this.local.value = localAfter(was, change, visit);

    this.missed.follow(change, was);
    this.teamAim.follow(change, visit.aim);
    this.pending.follow(change);
    if (!earlier && was.nextSettings) this.send("configure", was.nextSettings);
    if (rejoined) this.takeSeat(change);
    if (movedOn || peopleIn(state).length > peopleIn(earlier!).length) this.inviting.value = false;
    if (movedOn && !this.missed.first.peek()) this.again.stop();
  }

  private takeSeat(change: Change): void {
    const { state } = change;
    const wanted = !this.pending.waitingOn("seat") && seatToTake(change, this.address);
    if (!wanted && !state.locked && lostCarriedSeat(state)) this.notices.warn(text.carry.seatLost);
    if (!state.locked || policyOf(state).organised)
      return wanted ? this.askToSit(wanted) : undefined;
    if (mySeat(state) === "watch" && this.visit.playedAs) this.refused({ code: "signedOut" });
    else if (wanted && wanted.seat !== "watch") this.refused({ code: "seatTaken" });
  }

  private askToSit(message: Messages["sit"]): void {
    const { seat } = message;
    // Any other seat is noted when the room grants it.
    if (seat === "watch") this.arrival.save({ seat });
    this.set({ seated: true, card: undefined });
    this.pending.make("seat", {
      value: seat,
      request: ["sit", message],
      granted: (state) => mySeat(state) === seat,
    });
  }

  private steady(): void {
    clearTimeout(this.steadyTimer);
    this.set({ steadying: true });
    this.steadyTimer = setTimeout(() => this.set({ steadying: false }), STEADY_MS);
  }

  /** `request` is the type of the message that was refused, if there was one. */
  private refused(problem: Problem, request?: string): void {
    const seat = this.pending.waitingOn("seat");
    const steps: Partial<Record<Problem["code"], NextStep>> = {
      needsAgreement: { label: text.people.ask, go: () => this.ask() },
      sitToConfigure: { label: text.seats.join, go: () => this.open("menu") },
      ...(seat && {
        // Whoever has to sign in first comes back to the seat that they asked for.
        signInToSit: signIn(`room=${this.address.code}&seat=${seat}`),
        roomLocked: { label: text.people.askForSeat, go: () => this.ask(seat as Seat) },
      }),
    };
    const nextStep = steps[problem.code] ?? nextStepFor(problem);
    this.pending.refused(request);
    this.repeats.forget();
    const seated = this.visit.seat !== undefined || this.pending.waitingOn("seat") !== undefined;
    this.set({
      seated,
      ...((request ?? "throw") === "throw" && { throwing: false, delivering: false }),
    });
    this.notices.warn(explain(problem), nextStep);
  }

  private set(change: Partial<Local>): void {
    this.local.value = { ...this.local.peek(), ...change };
  }
}

export interface GameProps {
  readonly game: MatchController;
  readonly view: View;
}
