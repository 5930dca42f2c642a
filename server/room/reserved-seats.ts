import { TEAMS } from "../../shared/curling/stones.ts";
import type { Account, Action } from "../../shared/match/actions.ts";
import type { Match } from "../../shared/match/match.ts";
import { isLocked, takesStrangers } from "../../shared/match/policy.ts";
import { Refused } from "../../shared/problems.ts";
import { reservedSeat, seatOf, type Seat } from "../../shared/protocol/room.ts";
import type { LiveMatch } from "../match/live-match.ts";
import type { Services } from "../services.ts";
import { Places } from "./places.ts";
import type { Member, Seats } from "./seats.ts";

/** Who may sit where each team is one account's. The first two who do are paired in the record. */
export class ReservedSeats {
  private pairing = false;
  private readonly places: Places;

  constructor(
    private readonly code: string,
    private readonly live: LiveMatch,
    private readonly seats: Seats,
    private readonly services: Services,
  ) {
    this.places = new Places(code, services.store.places);
  }

  /** A socket outlasts its sign-in, so each move checks that this has not been ended since. */
  async vouch(session: string | undefined): Promise<void> {
    const { accounts } = this.services.store;
    if (session && !(await accounts.hasSession(session).catch(() => true)))
      throw new Refused({ code: "signedOut" });
  }

  async sit(member: Member, seat: Seat): Promise<void> {
    if (seat === member.seat) return;
    if (isLocked(this.live.match)) throw new Refused({ code: "seatsLocked" });
    if (seat !== "watch") {
      if (!member.account) throw new Refused({ code: "signInToSit" });
      if (seat === "both") throw new Refused({ code: "oneTeamOnly" });
      const room = await this.services.ladder.release(member.account.id);
      if (room && room !== this.code) throw new Refused({ code: "playingElsewhere", room });
      const holder = this.seats.members.find((each) => each.seat === seat);
      if (holder && this.seats.isHere(holder)) throw new Refused({ code: "seatTaken" });
      if (this.open && !(await this.places.take(member.account)))
        throw new Refused({ code: "seatTaken" });
      if (holder) this.seats.sit(holder, "watch");
    }
    this.seats.sit(member, seat);
  }

  /** Seats a newcomer whom a pairing has sent here. Someone who has left a seat keeps it if they can. */
  async welcome(member: Member): Promise<void> {
    if (!this.open || !member.account || member.seat !== "watch") return;
    if (!(await this.places.expects(member.account))) return;
    const team =
      TEAMS.find((each) => !this.seats.members.some(({ seat }) => seat === seatOf(each))) ??
      TEAMS.find((each) => !this.seats.holderOf(each));
    if (!team) return;
    await this.sit(member, seatOf(team));
    this.live.markSeated();
  }

  /** To be called every second, and whenever the people or the match have changed. */
  look(): void {
    const { players, phase } = this.live.match;
    void this.places.keepFor(() => this.waiting);
    if (phase === "over") return;
    // The record says who plays. A seat may have changed while the pairing was being stored.
    for (const member of players ? this.seats.members : []) {
      const seat = reservedSeat(players!, member.account);
      if (member.account && member.seat !== seat) this.seats.sit(member, seat);
    }
    if (players || this.pairing || !TEAMS.every((team) => this.seats.holderOf(team))) return;
    this.pairing = true;
    const done = (): boolean => (this.pairing = false);
    this.live.act(undefined, (match) => this.pair(match)).then(done, done);
  }

  private get open(): boolean {
    return takesStrangers(this.live.match);
  }

  private get waiting(): Account[] {
    return this.open ? TEAMS.flatMap((team) => this.seats.holderOf(team)?.account ?? []) : [];
  }

  private async pair(match: Match): Promise<Action | void> {
    const { store, ladder } = this.services;
    const [one, two] = TEAMS.map((team) => this.seats.holderOf(team));
    if (match.players || match.phase === "over" || !one || !two) return;
    const players = { 1: one.account!, 2: two.account! };
    if (await store.ratings.engage(this.live.id, this.code, Object.values(players)))
      return { type: "pair", players };
    // One of them has started another rated match since sitting down.
    for (const member of [one, two]) {
      const { id, name } = member.account!;
      const gone = (await store.accounts.named(name))?.id !== id;
      if (gone || (await ladder.release(id))) this.seats.sit(member, "watch");
    }
  }
}
