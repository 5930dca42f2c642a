import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Refusal, Seat } from "../../shared/protocol.ts";
import { linkTo, siteUrl, type Address } from "../address.ts";
import { Connection } from "../net/connection.ts";
import { Ends } from "../net/ends.ts";
import { Feed } from "../net/feed.ts";
import { endBegun, matchBegun, mySeat, type Snapshot } from "../net/snapshot.ts";
import { deviceSecret, lastTeam, rememberSeat } from "../storage.ts";
import { text } from "../strings.ts";
import { callOf, FIRST_AIM, type Aim } from "./aim.ts";
import { Notices } from "./notices.ts";
import { shownEnd, viewOf, type Local, type View } from "./view.ts";
import { firstVisit, recallVisit, rememberVisit, type Visit } from "./visit.ts";

/** The game on this device: it follows the room, and takes what the player does. */
export class Game {
  readonly feed = new Feed();
  readonly ends = new Ends();
  readonly notices = new Notices();
  readonly connection: Connection;
  readonly aim = signal<Aim>(FIRST_AIM);

  private readonly local = signal<Omit<Local, "online">>({
    seated: false,
    menuOpen: false,
    throwing: false,
  });
  private visit: Visit | undefined;

  readonly view = computed<View | undefined>(() => {
    const state = this.feed.state.value;
    const local = { ...this.local.value, online: this.connection.status.value === "online" };
    return state && viewOf(state, local, (end) => this.ends.get(state.matchId, end));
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
    this.keepTrailsFresh();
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
    if (!view?.aiming) return;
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
  }

  private arrive(state: Snapshot, firstOnPage: boolean): void {
    const taken = matchBegun(state) || Object.keys(state.players).length > 1;
    // By a long chance, a made-up code belongs to someone else's room.
    if (firstOnPage && this.address.generated && taken) {
      location.replace(linkTo(undefined, this.address.settings));
    }
    history.replaceState(null, "", linkTo(state.code));

    const earlier = recallVisit(state.code);
    const returning = earlier?.matchId === state.matchId;
    this.visit = returning ? earlier : firstVisit(state.code, state.matchId);
    this.aim.value = this.visit.aim;
    this.save({});
    this.local.value = { seated: this.visit.seated, menuOpen: false, throwing: false };

    const team = lastTeam();
    if (team && !this.visit.seated && mySeat(state) === "watch" && !state.winner) this.sit(team);
  }

  private keepTrailsFresh(): void {
    const wish = computed(() => {
      const state = this.feed.state.value;
      if (!state) return undefined;
      const end = shownEnd(state, { ...this.local.value, online: true });
      return [state.matchId, end, state.shot, state.sessionId].join();
    });
    effect(() => {
      const [matchId, end] = wish.value?.split(",") ?? [];
      if (matchId) untracked(() => this.ends.refresh(matchId, Number(end)));
    });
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
