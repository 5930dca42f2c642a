import { batch, computed, effect, signal } from "@preact/signals";
import { seatOf, type Messages, type Refusal, type Seat } from "../../shared/protocol.ts";
import type { Choice } from "../../shared/record.ts";
import type { Level, Settings } from "../../shared/settings.ts";
import { otherTeam, type Stone } from "../../shared/stones.ts";
import { linkTo, siteUrl, type Address } from "../address.ts";
import { Connection } from "../net/connection.ts";
import { Ends, hasExpired } from "../net/ends.ts";
import { Feed } from "../net/feed.ts";
import { endBegun, matchBegun, me, mySeat, type Snapshot } from "../net/snapshot.ts";
import {
  deviceSecret,
  lastTeam,
  ownName,
  remember,
  rememberSeat,
  showAddress,
} from "../storage.ts";
import { text } from "../strings.ts";
import { callOf, FIRST_AIM, forNextShot, type Aim } from "./aim.ts";
import { Notices } from "./notices.ts";
import { peopleIn, peopleOn } from "./people.ts";
import type { Table } from "./table.ts";
import { shownEnd, viewOf, type Card, type Local, type Panel, type View } from "./view.ts";
import { firstVisit, recallVisit, rememberVisit, type Visit } from "./visit.ts";

/** A change of settings this soon after asking for one is no news. */
const OWN_CHANGE_MS = 2000;
const FRESH: Local = { seated: false, throwing: false, steadying: false };
/** How long a button that has just appeared under the finger waits before it works. */
export const STEADY_MS = 500;

/** The game on this device: it follows the room, and takes what the player does. */
export class Game implements Table {
  readonly feed = new Feed();
  readonly ends = new Ends();
  readonly notices = new Notices();
  readonly connection: Connection;
  readonly aim = signal<Aim>(FIRST_AIM);

  private readonly local = signal<Local>(FRESH);
  private visit: Visit | undefined;
  private lastSent: keyof Messages | undefined;
  private configuredAt = -Infinity;
  private steadyTimer: ReturnType<typeof setTimeout> | undefined;

  readonly view = computed<View | undefined>(() => {
    const state = this.feed.state.value;
    const online = this.connection.status.value === "online";
    return (
      state && viewOf(state, this.local.value, online, (end) => this.ends.get(state.matchId, end))
    );
  });

  constructor(private readonly address: Address) {
    const { code, settings } = address;
    const device = deviceSecret();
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
    this.aim.subscribe((aim) => this.save({ aim }));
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
    this.lastSent = type;
    if (type === "configure") this.configuredAt = performance.now();
    if (!sent) this.notices.mention(text.connection.notSent);
    return sent;
  }

  stonesNow(): readonly Stone[] {
    return this.feed.stonesNow();
  }

  /** In this room while it is fresh and nobody else is playing, and otherwise in a new one. */
  playComputer(level: Level, settings: Pick<Settings, "rules" | "ends" | "delivery">): void {
    const state = this.feed.state.peek()!;
    const team = mySeat(state) === "team2" ? 1 : 2;
    const taken = peopleOn(state, team).some(({ id }) => id !== me(state)?.id);
    if (matchBegun(state) || state.winner || taken) {
      location.assign(linkTo(undefined, { ...settings, computer: { team: 2, level } }));
    } else if (this.send("configure", { ...settings, computer: { team, level } })) {
      this.sit(seatOf(otherTeam(team)));
    }
  }

  sit(seat: Seat): void {
    if (!this.send("sit", { seat })) return;
    rememberSeat(seat);
    this.save({ seat });
    this.set({ seated: true, card: undefined });
  }

  rename(name: string): void {
    remember("name", name);
    this.send("name", { name });
  }

  adjustAim(change: (aim: Aim) => Aim): void {
    if (!this.view.peek()?.aiming) return;
    this.aim.value = change(this.aim.peek());
    this.inspect(undefined);
  }

  throwStone(): void {
    const view = this.view.peek();
    if (!view?.mayThrow) return;
    const { shot, matchId } = view.state;
    if (!this.send("throw", { shot, matchId, ...callOf(this.aim.peek()) })) return;
    this.notices.clear();
    this.set({ throwing: true });
  }

  decide(choice: Choice): void {
    const { shot, matchId } = this.feed.state.peek()!;
    if (this.send("decide", { shot, matchId, choice })) this.dismissResult();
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
    this.save({ dismissedEnd: this.feed.state.peek()?.scoreboard.length ?? 0 });
    this.set({ resultEnd: undefined, inspectedShot: undefined, measuring: false });
  }

  showFinal(shown: boolean): void {
    this.set({ finalDismissed: !shown });
  }

  open(card: Card | undefined): void {
    this.set({ card });
  }

  private follow(state: Snapshot, before: Snapshot | undefined): void {
    const sameMatch = state.matchId === before?.matchId;
    const rejoined = state.sessionId !== before?.sessionId;
    if (!sameMatch) this.arrive(state, before);
    else if (rejoined) this.notices.clear();
    if (rejoined) this.takeSeatBack(state);

    const reconfigured =
      sameMatch && JSON.stringify(state.settings) !== JSON.stringify(before.settings);
    if (reconfigured && performance.now() - this.configuredAt > OWN_CHANGE_MS)
      this.notices.mention(text.settings.changed(state.settings));

    const ended = state.lastEnd ? state.scoreboard.length : 0;
    const seen = sameMatch ? before.scoreboard.length : this.visit!.dismissedEnd;
    if (ended > seen && (sameMatch || !endBegun(state))) this.set({ resultEnd: ended });
    if (state.phase === "over" && before?.phase !== "over")
      this.set({ resultEnd: undefined, card: undefined });

    const movedOn = state.shot !== before?.shot || state.phase !== before.phase;
    if (rejoined && !movedOn && this.local.peek().throwing)
      this.notices.warn(text.connection.throwLost);
    if (movedOn || rejoined) this.set({ throwing: false });
    if (movedOn && !this.local.peek().reviewedEnd)
      this.set({ inspectedShot: undefined, measuring: false });
    if (sameMatch && state.shot > before.shot) this.aim.value = forNextShot(this.aim.peek());
  }

  private arrive(state: Snapshot, before: Snapshot | undefined): void {
    const taken = matchBegun(state) || peopleIn(state).length > 1;
    // By a long chance, a made-up code belongs to someone else's room.
    if (!before && this.address.generated && taken) {
      location.replace(linkTo(undefined, this.address.settings));
    }
    showAddress(linkTo(state.code));
    if (before) this.notices.clear();

    const earlier = recallVisit(state.code);
    const returning = earlier?.matchId === state.matchId;
    if (earlier && !returning) void this.tellIfExpired(earlier.matchId);
    this.visit = returning
      ? earlier
      : { ...firstVisit(state.code, state.matchId), seat: earlier?.seat };
    this.aim.value = this.visit.aim;
    this.save({});
    this.local.value = { ...FRESH, seated: this.visit.seat !== undefined };
  }

  /** In a new room that is the team last chosen. In this one, the room may never have heard of it. */
  private takeSeatBack(state: Snapshot): void {
    const seat =
      recallVisit(state.code)?.seat ?? (state.winner ? undefined : this.firstSeat(state));
    if (seat && seat !== "watch" && mySeat(state) === "watch") this.sit(seat);
  }

  private firstSeat({ settings: { computer } }: Snapshot): Seat | undefined {
    if (!computer) return lastTeam();
    const keen = this.address.generated || lastTeam();
    return keen && computer.team !== "both" ? seatOf(otherTeam(computer.team)) : undefined;
  }

  private async tellIfExpired(matchId: string): Promise<void> {
    if (await hasExpired(matchId)) this.notices.warn(text.connection.expired);
  }

  private steady(): void {
    clearTimeout(this.steadyTimer);
    this.set({ steadying: true });
    this.steadyTimer = setTimeout(() => this.set({ steadying: false }), STEADY_MS);
  }

  private refused({ reason, message }: Refusal): void {
    this.set({ throwing: false });
    this.notices.warn(
      text.connection.refusal(this.lastSent === "throw" ? reason : undefined, message),
    );
  }

  private set(change: Partial<Local>): void {
    this.local.value = { ...this.local.peek(), ...change };
  }

  private save(change: Partial<Visit>): void {
    if (this.visit) rememberVisit((this.visit = { ...this.visit, ...change }));
  }
}
