import { createHash } from "node:crypto";
import type { MapSchema } from "@colyseus/schema";
import { DEFAULT_NAME } from "../../shared/curling/names.ts";
import type { Team } from "../../shared/curling/stones.ts";
import type { Account } from "../../shared/match/actions.ts";
import type { Joiner } from "../../shared/protocol/messages.ts";
import { playsFor, seatOf, SEATS, type Seat } from "../../shared/protocol/room.ts";
import { PlayerState } from "../../shared/protocol/state.ts";
import { MAX_RESTORED, type SavedSeat } from "../store/seats.ts";
import type { Person } from "./crier.ts";

/** More would only crowd the list. Those who drop off it still have their seats. */
const MAX_AWAY = 16;

/** One device, or one session that gave no device secret. */
export interface Member {
  /** Public, and counted from 1 in each room. */
  readonly id: number;
  /** A hash of the device's secret, which is all that the server keeps of it. */
  readonly device: string | undefined;
  /** Where seats are reserved, someone who is signed in is one member on all their devices. */
  account?: Account;
  name: string;
  seat: Seat;
  /** Whether it has ever chosen a seat. Only then is it remembered. */
  seated: boolean;
}

/** What a seat is stored under. */
export const keyOf = ({ device }: Partial<Joiner>, account?: Account): string | undefined =>
  account ? `account ${account.id}` : device && createHash("sha256").update(device).digest("hex");

/**
 * Who is in the room and where they sit. A seat belongs to a device; `players` lists sessions, of
 * which a device has one for each open tab, or a single disconnected one while it is away.
 */
export class Seats {
  private readonly byDevice = new Map<string, Member>();
  private readonly bySession = new Map<string, Member>();
  private readonly sessions = new WeakMap<Member, Set<string>>();
  /** Sessions that are listed and not connected, earliest first. */
  private readonly away = new Set<string>();
  /** Sessions whose page is out of sight. */
  private readonly hidden = new Set<string>();
  private arrivals = 0;
  /** The store has seats that are not here. */
  private partial = false;

  constructor(
    private readonly players: MapSchema<PlayerState>,
    private readonly save: (seat: SavedSeat) => void,
    /** Someone who had no team has taken one. */
    private readonly onJoined: (member: Member) => void = () => {},
  ) {}

  /** Brings back the seats of a room that was unloaded. Their owners are away. */
  restore(saved: readonly SavedSeat[]): void {
    this.partial ||= saved.length >= MAX_RESTORED;
    for (const { device, member: id, name, seat, listed } of saved) {
      if (!SEATS.includes(seat) || this.byDevice.has(device)) continue;
      const member = { id, device, name, seat, seated: true };
      this.byDevice.set(device, member);
      this.arrivals = Math.max(this.arrivals, id);
      if (listed && seat !== "watch") this.list(`away-${id}`, member, false);
      this.trimAway();
    }
  }

  /** Before a join, in case the seat is one of those that were not loaded. */
  async recall(
    key: string | undefined,
    lookUp: (key: string) => Promise<SavedSeat[]>,
  ): Promise<void> {
    if (this.partial && key && !this.byDevice.has(key)) this.restore(await lookUp(key));
  }

  get members(): Member[] {
    return [...this.byDevice.values()];
  }

  /** Those with a team. */
  get people(): Person[] {
    return [...new Set([...this.members, ...this.bySession.values()])]
      .filter(({ seat }) => seat !== "watch")
      .map((each) => ({ key: each.device, seat: each.seat, looking: this.isLooking(each) }));
  }

  isHere(member: Member): boolean {
    return this.sessionsOf(member).some((id) => this.players.get(id)?.connected);
  }

  isLooking(member: Member): boolean {
    return this.sessionsOf(member).some(
      (id) => this.players.get(id)?.connected && !this.hidden.has(id),
    );
  }

  hide(sessionId: string, hidden = false): void {
    if (this.bySession.has(sessionId)) this.hidden[hidden ? "add" : "delete"](sessionId);
  }

  /** Here, or shown as away. */
  isListed(member: Member): boolean {
    return this.sessionsOf(member).length > 0;
  }

  hasSomeone(team: Team): boolean {
    return [...this.players.values()].some(
      ({ seat, connected }) => connected && playsFor(seat as Seat, team),
    );
  }

  /** The signed-in player in a team's seat, if they are here. */
  holderOf(team: Team): Member | undefined {
    return this.members.find(
      (each) => each.seat === seatOf(team) && each.account && this.isHere(each),
    );
  }

  memberOf(sessionId: string): Member | undefined {
    return this.bySession.get(sessionId);
  }

  /** `known` is what to call someone who has taken no name. */
  join(sessionId: string, joiner: Partial<Joiner>, account?: Account, known?: string): void {
    const { name } = joiner;
    const member = this.recognise(keyOf(joiner, account));
    member.account = account;
    const unnamed = member.name === DEFAULT_NAME.player(member.id);
    member.name = account?.name || name || (unnamed && known) || member.name;
    this.connect(sessionId, member);
    this.hide(sessionId, joiner.hidden);
    this.remember(member, true);
  }

  connect(sessionId: string, member: Member): void {
    if (member.device) this.byDevice.set(member.device, member);
    this.list(sessionId, member, true);
    for (const other of this.sessionsOf(member)) {
      if (!this.players.get(other)?.connected) this.remove(other);
    }
  }

  sit(member: Member, seat: Seat): void {
    if (member.seated && member.seat === seat) return;
    const joins = member.seat === "watch" && seat !== "watch";
    Object.assign(member, { seat, seated: true });
    this.publish(member);
    this.remember(member, true);
    if (joins) this.onJoined(member);
  }

  /** An empty name brings back the first one. */
  rename(member: Member, name: string): void {
    member.name = member.account?.name || name || DEFAULT_NAME.player(member.id);
    this.publish(member);
    this.remember(member, true);
  }

  /** The socket is gone, and the session may come back. */
  drop(sessionId: string): void {
    const member = this.memberOf(sessionId);
    if (!member) return;
    if (this.sessionsOf(member).length > 1) this.remove(sessionId);
    else this.list(sessionId, member, false);
    this.trimAway();
  }

  /** The session is over. A player who did not choose to go stays listed, as away. */
  leave(sessionId: string): void {
    const member = this.memberOf(sessionId);
    if (!member) return;
    const dropped = this.players.get(sessionId)?.connected === false;
    if (dropped && member.device && member.seat !== "watch") return;
    this.remove(sessionId);
    if (this.sessionsOf(member).length === 0) this.remember(member, false);
  }

  private list(sessionId: string, member: Member, connected: boolean): void {
    const player = this.players.get(sessionId) ?? new PlayerState();
    this.players.set(sessionId, player.assign({ connected }));
    this.bySession.set(sessionId, member);
    this.sessions.set(member, (this.sessions.get(member) ?? new Set<string>()).add(sessionId));
    this.away[connected ? "delete" : "add"](sessionId);
    this.publish(member);
  }

  private trimAway(): void {
    for (const earlier of [...this.away].slice(0, -MAX_AWAY)) this.remove(earlier);
  }

  private remember({ id, device, name, seat, seated }: Member, listed: boolean): void {
    if (device && seated) this.save({ device, member: id, name, seat, listed: Number(listed) });
  }

  private recognise(device: string | undefined): Member {
    const known = device && this.byDevice.get(device);
    if (known) return known;
    const id = ++this.arrivals;
    return { id, device, name: DEFAULT_NAME.player(id), seat: "watch", seated: false };
  }

  private sessionsOf(member: Member): string[] {
    return [...(this.sessions.get(member) ?? [])];
  }

  private publish(member: Member): void {
    const { id, name, seat } = member;
    for (const session of this.sessionsOf(member))
      this.players.get(session)?.assign({ id, name, seat });
  }

  private remove(sessionId: string): void {
    const member = this.memberOf(sessionId);
    if (!member) return;
    this.bySession.delete(sessionId);
    this.sessions.get(member)!.delete(sessionId);
    this.away.delete(sessionId);
    this.hidden.delete(sessionId);
    this.players.delete(sessionId);
    const forgotten = !member.seated && this.sessionsOf(member).length === 0;
    if (forgotten && member.device) this.byDevice.delete(member.device);
  }
}
