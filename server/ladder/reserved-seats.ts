import type { Client } from "@colyseus/core";
import { type Team, TEAMS } from "../../shared/curling/stones.ts";
import type { LiveMatch } from "../../shared/engine/live-match.ts";
import type { Action } from "../../shared/match/actions.ts";
import type { Match } from "../../shared/match/match.ts";
import type { Account } from "../../shared/match/parties.ts";
import { isLocked, takesStrangers } from "../../shared/match/waiting.ts";
import { type Problem, Refused } from "../../shared/problems.ts";
import type { Messages } from "../../shared/protocol/messages.ts";
import { reservedSeat, type Seat, seatOf } from "../../shared/protocol/room.ts";
import type { AccountStore } from "../accounts/store.ts";
import type { HostedMatch } from "../room/hosted-match.ts";
import { refuse } from "../room/inbox.ts";
import type { Arriving, Handlers, Seating } from "../room/parts.ts";
import { type Member, memberOf } from "../room/seats/member.ts";
import type { Seats } from "../room/seats/seats.ts";
import type { Ladder } from "./ladder.ts";
import { Places } from "./places.ts";

/** The messages that need no sign-in, even from a reserved seat. */
const OPEN_TO_ALL = new Set<keyof Messages>(["aim", "badge", "configure", "name", "say"]);

/**
 * Seating for a match in which each team belongs to one account. The first two to sit are paired in the
 * record.
 */
export class ReservedSeats implements Seating {
  readonly timed = true;
  readonly handlers: Handlers = {
    sit: async (member, { seat }) => {
      await this.live.act(undefined, () => this.sit(member, seat));
      if (seat !== "watch") this.room.markSeated();
      this.room.peopleChanged();
    },
  };
  private readonly live: LiveMatch;
  private readonly seats: Seats;
  private checkDue = false;
  private readonly places: Places;

  constructor(
    private readonly room: HostedMatch,
    private readonly ladder: Ladder,
    private readonly accounts: AccountStore,
  ) {
    ({ live: this.live, seats: this.seats } = room);
    this.places = new Places(room.code, ladder.places);
  }

  async admit(client: Client, arriving: Arriving): Promise<void> {
    const who = arriving.account;
    client.auth = who && { session: who.session };
    await this.room.admit(client, arriving, who && { id: who.id, name: who.name });
    // If seating fails, they come in as a watcher and can still sit down by themselves.
    if (who) await this.live.act(undefined, () => this.welcome(memberOf(client))).catch(() => {});
  }

  /** A socket can outlast its sign-in, so each move checks that the sign-in has not been ended. */
  check({ auth }: Client, type: keyof Messages): Promise<void> | undefined {
    if (!auth?.session || OPEN_TO_ALL.has(type)) return undefined;
    return this.isSignedIn(auth.session).then((open) => {
      if (!open) throw new Refused({ code: "signedOut" });
    });
  }

  private async sit(member: Member, seat: Seat): Promise<void> {
    if (seat === member.seat) return;
    if (isLocked(this.live.match)) throw new Refused({ code: "seatsLocked" });
    if (seat !== "watch") {
      if (!member.account) throw new Refused({ code: "signInToSit" });
      if (seat === "both") throw new Refused({ code: "oneTeamOnly" });
      const room = await this.ladder.release(member.account.id);
      if (room && room !== this.room.code) throw new Refused({ code: "playingElsewhere", room });
      const holder = this.seats.members.find((each) => each.seat === seat);
      // In a public room, a hidden page keeps its seat only until someone else wants it.
      if (holder && (this.open ? this.seats.isLooking(holder) : this.seats.isHere(holder)))
        throw new Refused({ code: "seatTaken" });
      if (this.open && !(await this.places.take(member.account)))
        throw new Refused({ code: "seatTaken" });
      if (holder) this.unseat(holder, { code: "passedOver" });
    }
    this.seats.sit(member, seat);
  }

  /** Seats a newcomer whom a pairing has sent here. Someone who has left a seat keeps it if they can. */
  private async welcome(member: Member): Promise<void> {
    if (!this.open || !member.account || member.seat !== "watch") return;
    if (!(await this.places.expects(member.account))) return;
    const team =
      TEAMS.find((each) => !this.seats.members.some(({ seat }) => seat === seatOf(each))) ??
      TEAMS.find((each) => !this.readyFor(each));
    if (!team) return;
    await this.sit(member, seatOf(team));
    this.room.markSeated();
  }

  update(): void {
    const { players, phase } = this.live.match;
    void this.places.keepFor(() => this.waiting);
    if (phase === "over") return;
    // The record says who plays. A seat may have changed while the pairing was being stored.
    for (const member of players ? this.seats.members : []) {
      const seat = reservedSeat(players!, member.account);
      if (member.account && member.seat !== seat) this.seats.sit(member, seat);
    }
    if (players || this.checkDue || !TEAMS.some((team) => this.seats.holderOf(team))) return;
    // One check may be waiting behind one that is under way, and so sees whatever has changed since.
    this.checkDue = true;
    this.live
      .act(undefined, (match) => ((this.checkDue = false), this.pair(match)))
      .catch(() => (this.checkDue = false));
  }

  get unattended(): boolean {
    return !TEAMS.some((team) => this.readyFor(team));
  }

  /** The player in a team's seat, if their page is in sight. */
  private readyFor(team: Team): Member | undefined {
    const holder = this.seats.holderOf(team);
    return holder && this.seats.isLooking(holder) ? holder : undefined;
  }

  private isSignedIn(session: string): Promise<boolean> {
    return this.accounts.hasSession(session).catch(() => true);
  }

  private clientsOf(member: Member): Client[] {
    return this.room.shell.clients.filter(({ userData }) => userData === member);
  }

  private unseat(member: Member, why: Problem): void {
    this.seats.sit(member, "watch");
    for (const client of this.clientsOf(member)) refuse(client, new Refused(why));
    this.room.update();
  }

  /** A player keeps the seat while a page that could play is signed in: one in sight, if there is one. */
  private async unseatIfSignedOut(member: Member): Promise<void> {
    const all = this.clientsOf(member);
    const inSight = all.filter(({ sessionId }) => this.seats.isInSight(sessionId));
    const sessions = new Set<string>(
      (inSight.length > 0 ? inSight : all).map(({ auth }) => auth.session),
    );
    for (const session of sessions) if (await this.isSignedIn(session)) return;
    if (sessions.size > 0) this.unseat(member, { code: "signedOut" });
  }

  private get open(): boolean {
    return takesStrangers(this.live.match);
  }

  private get waiting(): Account[] {
    return this.open ? TEAMS.flatMap((team) => this.readyFor(team)?.account ?? []) : [];
  }

  private async pair(match: Match): Promise<Action | void> {
    const { ladder } = this;
    if (match.players || match.phase === "over") return;
    for (const member of TEAMS.flatMap((team) => this.seats.holderOf(team) ?? []))
      await this.unseatIfSignedOut(member);
    const [one, two] = TEAMS.map((team) => this.readyFor(team));
    if (!one || !two) return;
    const players = { 1: one.account!, 2: two.account! };
    if (await ladder.ratings.engage(this.live.id, this.room.code, Object.values(players)))
      return { type: "pair", players };
    // One of them has started another rated match since sitting down.
    for (const member of [one, two]) {
      const { id, name } = member.account!;
      const gone = (await this.accounts.named(name))?.id !== id;
      if (gone || (await ladder.release(id))) this.seats.sit(member, "watch");
    }
  }
}
