import { computed, effect, signal } from "@preact/signals";
import { otherTeam, type Stone } from "../../shared/curling/stones.ts";
import type { Choice } from "../../shared/match/match.ts";
import { policyOf } from "../../shared/match/policy.ts";
import { iceOf, type Level, type Settings } from "../../shared/match/settings.ts";
import type { Refusal } from "../../shared/problems.ts";
import type { Messages } from "../../shared/protocol/messages.ts";
import { seatOf, type Seat } from "../../shared/protocol/room.ts";
import { linkTo, type Address } from "../device/address.ts";
import { visible } from "../device/preferences.ts";
import { deviceSecret, ownName, remember, rememberSeat } from "../device/storage.ts";
import { aimedOn, type Aim } from "../sheet/aim.ts";
import type { SheetSource } from "../sheet/input.ts";
import { matchBegun } from "../sheet/match-state.ts";
import { explain, text } from "../strings/text.ts";
import { Notices } from "../ui/notices.ts";
import { STEADY_MS } from "../ui/parts.tsx";
import { Arrival } from "./arrival.ts";
import { Connection } from "./connection.ts";
import { Ends } from "./ends.ts";
import { Feed } from "./feed.ts";
import { Hints } from "./hints.ts";
import { localAfter, shownEnd, type Card, type Local } from "./local.ts";
import { News } from "./news.ts";
import { peopleIn, peopleOn } from "./people.ts";
import { SeeAgain } from "./see-again.ts";
import { me, mySeat, type Change, type Snapshot } from "./snapshot.ts";
import { TeamAim } from "./team-aim.ts";
import { findUnfinished } from "./unfinished.ts";
import { viewOf, type Panel, type View } from "./view.ts";

/** The match on this device: it follows the room, and takes what the player does. */
export class MatchController implements SheetSource {
  readonly feed = new Feed();
  readonly ends = new Ends();
  readonly notices = new Notices();
  readonly connection: Connection;
  readonly again = new SeeAgain();
  readonly hints = new Hints();
  readonly inviting = signal(false);
  /** Offered to someone who opened the site and asked for nothing. */
  readonly unfinished: ReturnType<typeof findUnfinished> | undefined;

  private readonly local = signal<Local>({});
  private readonly arrival: Arrival;
  private readonly news = new News(this.notices);
  private readonly teamAim = new TeamAim(
    (message) => this.connection.send("aim", message),
    () => this.steady(),
  );
  readonly aim = this.teamAim.aim;
  private steadyTimer: ReturnType<typeof setTimeout> | undefined;

  readonly view = computed<View | undefined>(() => {
    const [state, local] = [this.feed.state.value, this.local.value];
    if (!state) return undefined;
    const record = this.ends.get(state.matchId, shownEnd(state, local));
    const online = this.connection.status.value === "online";
    return viewOf(state, local, online, record, this.again.picture.value);
  });

  constructor(address: Address) {
    const { code, settings } = address;
    const device = deviceSecret();
    this.arrival = new Arrival(address, this.notices);
    this.unfinished =
      address.generated && Object.keys(settings).length === 0 ? findUnfinished() : undefined;
    this.connection = new Connection(() => ({ code, settings, device, name: ownName() }), {
      onState: (state) => this.feed.push(state),
      onRefusal: (why) => this.refused(why),
    });

    this.feed.onChange((change) => this.follow(change));
    this.aim.subscribe((aim) => this.arrival.save({ aim }));
    visible.subscribe(() => this.catchUp(this.feed.state.peek(), true));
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
    return this.again.player?.stonesAt() ?? this.feed.stonesNow();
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
    const noChoice =
      this.local.peek().card === "computer" || this.feed.state.peek()?.settings.computer;
    rememberSeat(noChoice ? "watch" : seat);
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
    this.again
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

  /** Once this device's own side is worked out, each part answers the change by itself. */
  private follow(change: Change): void {
    const { state, earlier, rejoined, movedOn } = change;
    const was = this.local.peek();
    const visit = this.arrival.visitAfter(change);
    this.local.value = localAfter(was, change, visit);

    this.news.tell(change, was);
    this.teamAim.follow(change, visit.aim);
    const seat = rejoined && this.arrival.seatToTake(state);
    if (seat) this.sit(seat);
    if (movedOn || peopleIn(state).length > peopleIn(earlier!).length) this.inviting.value = false;
    if (!movedOn) return;
    this.again.stop();
    this.catchUp(state, rejoined);
  }

  /** Notes what has been seen, and shows a player who is `back` the stone that they missed. */
  private catchUp(state: Snapshot | undefined, back: boolean): void {
    if (!state || !visible.peek()) return;
    const missed = back && state.shot > this.arrival.visit.seenShot && state.phase !== "sliding";
    if (missed) this.again.play(state).catch(() => {});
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

export interface GameProps {
  readonly game: MatchController;
  readonly view: View;
}
