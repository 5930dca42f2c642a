import type { MapSchema } from "@colyseus/schema";
import { DEFAULT_NAME } from "../../../shared/curling/names.ts";
import type { Team } from "../../../shared/curling/stones.ts";
import type { Match } from "../../../shared/match/match.ts";
import type { Account } from "../../../shared/match/parties.ts";
import { computerPlays } from "../../../shared/match/settings.ts";
import type { Joiner } from "../../../shared/protocol/messages.ts";
import type { PlayerView } from "../../../shared/protocol/room-view.ts";
import { playsFor, type Seat, seatOf, SEATS } from "../../../shared/protocol/room.ts";
import { PlayerState } from "../../../shared/protocol/state.ts";
import { keyOf, type Member, memberFrom, type Person, rowOf } from "./member.ts";
import type { SeatSaver } from "./saver.ts";
import { MAX_RESTORED, type SavedSeat } from "./store.ts";

/** The most players listed as away, since more would crowd the list. The rest still have their seats. */
const MAX_AWAY = 16;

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
  /** Members who chose to leave, and so are not shown as away. */
  private readonly departed = new WeakSet<Member>();
  private arrivals = 0;
  /** Whether the store may have seats that were not loaded. */
  private partial = false;

  constructor(
    private readonly players: MapSchema<PlayerState>,
    private readonly saver: SeatSaver,
    /** Called when someone who had no team takes one. */
    private readonly onJoined: (member: Member) => void,
  ) {}

  /** Brings back the seats of a room that was unloaded. Their owners are away. */
  async load(): Promise<void> {
    this.restore(await this.saver.store.inRoom(this.saver.code));
  }

  private restore(saved: readonly SavedSeat[]): void {
    this.partial ||= saved.length >= MAX_RESTORED;
    for (const row of saved) {
      const { device, member: id, seat, listed } = row;
      if (!SEATS.includes(seat) || this.byDevice.has(device)) continue;
      const member = memberFrom(row);
      this.byDevice.set(device, member);
      this.arrivals = Math.max(this.arrivals, id);
      if (!listed) this.departed.add(member);
      else if (seat !== "watch") this.list(`away-${id}`, member, false);
      this.trimAway();
    }
  }

  /** Loads the seat stored under `key` before a join, in case it was not loaded with the room. */
  async recall(key: string | undefined): Promise<void> {
    const { store, code } = this.saver;
    if (this.partial && key && !this.byDevice.has(key)) this.restore(await store.of(code, key));
  }

  /** One player for each session, as the state shows them. */
  get listed(): PlayerView[] {
    return [...this.players.values()] as PlayerView[];
  }

  /** Whether a team has anyone but player `except`. Until the first stone, those who are away do not count. */
  isTaken(
    { settings, lastShot }: Pick<Match, "settings" | "lastShot">,
    team: Team,
    except?: number,
  ): boolean {
    return (
      computerPlays(settings, team) ||
      this.listed.some(
        ({ id, seat, connected }) =>
          id !== except && (connected || lastShot) && playsFor(seat, team),
      )
    );
  }

  get members(): Member[] {
    return [...this.byDevice.values()];
  }

  /** All members, including those with no device secret. */
  get everyone(): Member[] {
    return [...new Set([...this.byDevice.values(), ...this.bySession.values()])];
  }

  /** The members who have a team. */
  get people(): Person[] {
    return this.everyone
      .filter(({ seat }) => seat !== "watch")
      .map((each) => ({ key: each.device, seat: each.seat, looking: this.isLooking(each) }));
  }

  isHere(member: Member): boolean {
    return this.sessionsOf(member).some((id) => this.players.get(id)?.connected);
  }

  isLooking(member: Member): boolean {
    return this.sessionsOf(member).some((id) => this.isInSight(id));
  }

  isInSight(sessionId: string): boolean {
    return this.players.get(sessionId)?.connected === true && !this.hidden.has(sessionId);
  }

  hide(sessionId: string, hidden = false): void {
    if (this.bySession.has(sessionId)) this.hidden[hidden ? "add" : "delete"](sessionId);
  }

  /** Whether the member is here or is shown as away. */
  isListed(member: Member): boolean {
    return this.sessionsOf(member).length > 0;
  }

  hasSomeone(team: Team): boolean {
    return this.listed.some(({ seat, connected }) => connected && playsFor(seat, team));
  }

  /** The signed-in player in a team's seat, if they are here. */
  holderOf(team: Team): Member | undefined {
    return this.members.find(
      (each) => each.seat === seatOf(team) && each.account && this.isHere(each),
    );
  }

  private memberOf(sessionId: string): Member | undefined {
    return this.bySession.get(sessionId);
  }

  /** `known` is what to call someone who has taken no name. */
  join(sessionId: string, joiner: Partial<Joiner>, account?: Account, known?: string): Member {
    const { name } = joiner;
    const member = this.recognise(keyOf(joiner, account));
    member.account = account;
    const unnamed = member.name === DEFAULT_NAME.player(member.id);
    if (!member.rights.removed)
      member.name = account?.name || name || (unnamed && known) || member.name;
    this.connect(sessionId, member);
    this.hide(sessionId, joiner.hidden);
    return member;
  }

  connect(sessionId: string, member: Member): void {
    if (member.device) this.byDevice.set(member.device, member);
    this.list(sessionId, member, true);
    for (const other of this.sessionsOf(member)) {
      if (!this.players.get(other)?.connected) this.remove(other);
    }
    member.leftAt = undefined;
    this.departed.delete(member);
    this.remember(member);
  }

  /** Gives a seat that follows from the record or the event, and so can be shown before it is stored. */
  sit(member: Member, seat: Seat): void {
    if (member.seated && member.seat === seat) return;
    this.apply(member, { seat, seated: true });
    this.remember(member);
  }

  /** Stores a change, and then shows it. Call this only from within the saver's `inTurn`. */
  async amend(member: Member, change: Partial<Member>): Promise<void> {
    const amended = { ...member, ...change };
    if (amended.device && amended.seated)
      await this.saver.save(rowOf(amended, !this.departed.has(member)));
    this.apply(member, change);
  }

  /** Renames a member. An empty name brings back the default. */
  async rename(member: Member, given: string): Promise<void> {
    const name = member.account?.name || given || DEFAULT_NAME.player(member.id);
    if (!member.seated || name === member.name) this.apply(member, { name });
    else await this.saver.inTurn(() => this.amend(member, { name }));
  }

  /** The socket is gone, and the session may come back. */
  drop(sessionId: string): void {
    const member = this.memberOf(sessionId);
    if (!member) return;
    if (this.sessionsOf(member).length > 1) this.remove(sessionId);
    else this.list(sessionId, member, false);
    this.trimAway();
    this.noteIfGone(member);
  }

  /** The session is over. A player who did not choose to go stays listed, as away. */
  leave(sessionId: string): void {
    const member = this.memberOf(sessionId);
    if (!member) return;
    const dropped = this.players.get(sessionId)?.connected === false;
    if (dropped && member.device && member.seat !== "watch") return;
    this.remove(sessionId);
    if (!this.isListed(member)) this.departed.add(member);
    this.noteIfGone(member);
  }

  private noteIfGone(member: Member): void {
    if (this.isHere(member)) return;
    member.leftAt ??= Date.now();
    this.remember(member);
  }

  private apply(member: Member, change: Partial<Member>): void {
    const joins = member.seat === "watch" && (change.seat ?? "watch") !== "watch";
    Object.assign(member, change);
    if (member.device && member.seated) this.byDevice.set(member.device, member);
    this.publish(member);
    if (joins) this.onJoined(member);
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

  private remember(member: Member): void {
    if (member.device && member.seated)
      this.saver.saveLater(member.device, () => rowOf(member, !this.departed.has(member)));
  }

  private recognise(device: string | undefined): Member {
    const known = device && this.byDevice.get(device);
    if (known) return known;
    const id = ++this.arrivals;
    return { id, device, name: DEFAULT_NAME.player(id), seat: "watch", seated: false, rights: {} };
  }

  private sessionsOf(member: Member): string[] {
    return [...(this.sessions.get(member) ?? [])];
  }

  private publish(member: Member): void {
    const { id, name, seat, rights } = member;
    for (const session of this.sessionsOf(member)) {
      // `assign` skips undefined values.
      const player = this.players.get(session)?.assign({ id, name, seat });
      if (player && player.removed !== rights.removed) player.removed = rights.removed;
    }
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
