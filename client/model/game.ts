import { batch, computed, effect, signal } from "@preact/signals";
import type { Refusal, Seat } from "../../shared/protocol.ts";
import { linkTo, siteUrl, type Address } from "../address.ts";
import { Connection } from "../net/connection.ts";
import { Ends, hasExpired } from "../net/ends.ts";
import { Feed } from "../net/feed.ts";
import { endBegun, matchBegun, mySeat, type Snapshot } from "../net/snapshot.ts";
import { deviceSecret, lastTeam, rememberSeat, showAddress } from "../storage.ts";
import { text } from "../strings.ts";
import { callOf, FIRST_AIM, forNextShot, type Aim } from "./aim.ts";
import { Notices } from "./notices.ts";
import { peopleIn } from "./people.ts";
import { shownEnd, viewOf, type Local, type Panel, type View } from "./view.ts";
import { firstVisit, recallVisit, rememberVisit, type Visit } from "./visit.ts";

const FRESH: Local = { seated: false, menuOpen: false, throwing: false, steadying: false };
const STEADY_MS = 500;

/** The game on this device: it follows the room, and takes what the player does. */
export class Game {
  readonly feed = new Feed();
  readonly ends = new Ends();
  readonly notices = new Notices();
  readonly connection: Connection;
  readonly aim = signal<Aim>(FIRST_AIM);

  private readonly local = signal<Local>(FRESH);
  private visit: Visit | undefined;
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
    this.connection = new Connection(
      siteUrl(),
      { code, settings, device: deviceSecret() },
      { onState: (state) => this.feed.push(state), onRefusal: (why) => this.refused(why) },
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

  sit(seat: Seat): void {
    if (!this.connection.send("sit", { seat })) return;
    rememberSeat(seat);
    this.save({ seated: true });
    this.set({ seated: true, menuOpen: false });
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
    if (!this.connection.send("throw", { shot, matchId, ...callOf(this.aim.peek()) })) return;
    this.notices.clear();
    this.set({ throwing: true });
  }

  inspect(inspectedShot: number | undefined): void {
    if (inspectedShot !== this.local.peek().inspectedShot) this.set({ inspectedShot });
  }

  review(reviewedEnd: number | undefined): void {
    this.set({ reviewedEnd, menuOpen: false, inspectedShot: undefined });
  }

  showResult(): void {
    this.set({ resultEnd: this.feed.state.peek()?.scoreboard.length });
  }

  dismissResult(): void {
    this.save({ dismissedEnd: this.local.peek().resultEnd ?? 0 });
    this.set({ resultEnd: undefined, inspectedShot: undefined });
  }

  toggleMenu(): void {
    this.set({ menuOpen: !this.local.peek().menuOpen });
  }

  private follow(state: Snapshot, before: Snapshot | undefined): void {
    const sameMatch = state.matchId === before?.matchId;
    if (!sameMatch) this.arrive(state, before === undefined);

    const ended = state.scoreboard.length;
    const isNews = sameMatch
      ? ended > before.scoreboard.length
      : state.phase === "over" || (!endBegun(state) && ended > this.visit!.dismissedEnd);
    if (isNews) this.set({ resultEnd: ended });

    const movedOn = state.shot !== before?.shot || state.phase !== before.phase;
    if (movedOn || state.sessionId !== before.sessionId) this.set({ throwing: false });
    if (movedOn && !this.local.peek().reviewedEnd) this.inspect(undefined);
    if (sameMatch && state.shot > before.shot) this.aim.value = forNextShot(this.aim.peek());
  }

  private arrive(state: Snapshot, firstOnPage: boolean): void {
    const taken = matchBegun(state) || peopleIn(state).length > 1;
    // By a long chance, a made-up code belongs to someone else's room.
    if (firstOnPage && this.address.generated && taken) {
      location.replace(linkTo(undefined, this.address.settings));
    }
    showAddress(linkTo(state.code));

    const earlier = recallVisit(state.code);
    const returning = earlier?.matchId === state.matchId;
    if (earlier && !returning) void this.tellIfExpired(earlier.matchId);
    this.visit = returning ? earlier : firstVisit(state.code, state.matchId);
    this.aim.value = this.visit.aim;
    this.save({});
    this.local.value = { ...FRESH, seated: this.visit.seated };

    const team = lastTeam();
    if (team && !this.visit.seated && mySeat(state) === "watch" && !state.winner) this.sit(team);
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
    this.notices.warn(text.connection.refusal(reason, message));
  }

  private set(change: Partial<Local>): void {
    this.local.value = { ...this.local.peek(), ...change };
  }

  private save(change: Partial<Visit>): void {
    if (this.visit) rememberVisit((this.visit = { ...this.visit, ...change }));
  }
}
