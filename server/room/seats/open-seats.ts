import { TEAMS } from "../../../shared/curling/stones.ts";
import type { Action } from "../../../shared/match/actions.ts";
import { computerPlays } from "../../../shared/match/settings.ts";
import { malformed, Refused } from "../../../shared/problems.ts";
import type { Messages } from "../../../shared/protocol/messages.ts";
import type { RequestView, RoomView } from "../../../shared/protocol/room-view.ts";
import { playsFor, type Seat } from "../../../shared/protocol/room.ts";
import type { SeatLock } from "../../store/tables.ts";
import type { HostedMatch } from "../hosted-match.ts";
import type { Handlers, Seating } from "../parts.ts";
import { Lock } from "./lock.ts";
import type { Member } from "./member.ts";
import { claimsTo, Seniority, teamsOf } from "./seniority.ts";

/** How many of the latest requests are shown, and how many of the people who can answer each. */
const MOST_SHOWN = { requests: 20, deciders: 8 } as const;
/** How long someone who was turned down must wait to ask again, in ms. */
const ASK_AGAIN_MS = 60_000;

/** Who may sit where in a room that has an owner. Each change is stored before it is shown. */
export class OpenSeats implements Seating {
  readonly handlers: Handlers = {
    sit: this.inTurn(this.sit),
    lockSeats: this.inTurn(this.lockSeats),
    remove: this.inTurn(this.remove),
    ask: this.inTurn(this.ask),
    allow: this.inTurn(this.allow),
  };
  private shown: Partial<RoomView> = {};
  private readonly seniority: Seniority;
  private locking = false;
  /** When the owner was last told of a request, which happens at most once a minute. */
  private toldAt = 0;

  private constructor(
    private readonly room: HostedMatch,
    private readonly lock: Lock,
  ) {
    this.seniority = new Seniority(room);
  }

  static async load(room: HostedMatch): Promise<OpenSeats> {
    return new OpenSeats(room, new Lock(room, await room.saver.store.lockOf(room.code)));
  }

  ownsRoom(member: Member): boolean {
    return member === this.seniority.founder;
  }

  keepsOut(member: Member): boolean {
    return !TEAMS.some((team) => this.mayTake(member, `team${team}`));
  }

  private async sit(member: Member, { seat, ifVacant }: Messages["sit"]): Promise<void> {
    if (
      ifVacant &&
      teamsOf(seat).some((team) => this.room.seats.isTaken(this.room.live.match, team, member.id))
    )
      throw new Refused({ code: "seatTaken" });
    if (!this.mayTake(member, seat))
      throw new Refused({ code: member.rights.removed ? "removed" : "roomLocked" });
    await this.seat(member, seat);
  }

  private async lockSeats(member: Member, { locked }: Messages["lockSeats"]): Promise<void> {
    this.checkOwner(member);
    await this.lock.setByOwner(locked);
  }

  private async remove(member: Member, { player }: Messages["remove"]): Promise<void> {
    this.checkOwner(member);
    const person = this.personWith(player);
    if ((person.since ?? Infinity) <= member.since!) throw new Refused({ code: "cannotRemove" });
    const removedFrom = person.rights.removedFrom ?? person.seat;
    const rights = { ...this.seniority.rightsIn("watch", person), removed: true, removedFrom };
    await this.room.seats.amend(person, { seat: "watch", seated: true, rights });
  }

  /** Asks for a seat or a say. A seat that needs nobody's permission is taken at once. */
  private async ask(member: Member, { seat }: Messages["ask"]): Promise<void> {
    if (seat && this.mayTake(member, seat)) return this.seat(member, seat);
    if (!seat && member.seat === "watch") throw malformed("A watcher asks for a seat.");
    const { rights } = member;
    if (rights.request?.declined && Date.now() - rights.request.at < ASK_AGAIN_MS)
      throw new Refused({ code: "askedLately" });
    const request = { wants: seat ?? "say", at: Date.now() } as const;
    await this.room.seats.amend(member, { seated: true, rights: { ...rights, request } });
    if (rights.removed || Date.now() - this.toldAt < ASK_AGAIN_MS) return;
    this.toldAt = Date.now();
    this.room.tell((part) => part.asked?.(member, this.decidersFor(member)));
  }

  /** Answers a request. The owner can also use this to undo a removal. */
  private async allow(member: Member, { player, allowed }: Messages["allow"]): Promise<void> {
    const { seats, live } = this.room;
    const person = this.personWith(player);
    const { request, removed, removedFrom: seat = "watch" } = person.rights;
    if (!this.decidersFor(person).includes(member)) {
      this.checkOwner(member);
      if (request?.wants === "say" && !request.declined)
        throw new Refused({ code: "needsAgreement" });
    }
    if (!request) {
      if (!removed || !allowed) return;
      return seats.amend(person, { seat, rights: this.seniority.rightsIn(seat, person) });
    }
    if (!allowed) {
      const declined = { ...request, at: Date.now(), declined: true };
      return seats.amend(person, { rights: { ...person.rights, request: declined } });
    }
    if (request.wants !== "say") return this.seat(person, request.wants);
    const agreed = teamsOf(person.seat).filter((team) =>
      this.seniority.seniorsOf(person, team).includes(member),
    );
    const claims = { ...this.seniority.claimsOf(person), ...claimsTo(agreed, 0) };
    await seats.amend(person, { rights: { match: live.id, claims } });
  }

  permit(member: Member, action: Action): void {
    if (action.type === "concede" || action.type === "badge") {
      if (this.seniority.seniorsOf(member, action.team).length > 0)
        throw new Refused({ code: "needsAgreement" });
    }
    if (action.type !== "configure") return;
    const { seats, live } = this.room;
    const others = seats.everyone.filter((each) => each !== member && each.seat !== "watch");
    if (member.seat === "watch" && others.length > 0) throw new Refused({ code: "sitToConfigure" });
    const team = TEAMS.find(
      (each) =>
        computerPlays(action.settings, each) &&
        !computerPlays(live.match.settings, each) &&
        others.some((other) => playsFor(other.seat, each) && seats.isListed(other)),
    );
    if (team) throw new Refused({ code: "teamHasPlayer", team });
  }

  show(): Partial<RoomView> {
    return { ...this.shown, seatsLocked: this.lock.locked };
  }

  update(): void {
    this.shown = { owner: this.seniority.owner?.id ?? 0, requests: this.requests() };
    if (this.locking || this.lock.is(this.dueLock)) return;
    this.locking = true;
    // If the store is down, the next update tries again.
    this.change(async () => {}).then(
      () => ((this.locking = false), this.room.update()),
      () => (this.locking = false),
    );
  }

  private inTurn<Message>(work: (member: Member, message: Message) => Promise<void>) {
    return async (member: Member, message: Message): Promise<void> => {
      await this.change(() => work.call(this, member, message));
      this.room.peopleChanged();
    };
  }

  /** Updates the lock before and after `work`, so that nobody slips in as a listed room fills. */
  private change(work: () => Promise<void>): Promise<void> {
    return this.room.saver.inTurn(async () => {
      await this.lock.set(this.dueLock);
      await work();
      await this.lock.set(this.dueLock);
    });
  }

  private get dueLock(): SeatLock {
    const { founder } = this.seniority;
    if (this.lock.locked && this.seniority.deserted) return "unlocked";
    return this.lock.due(founder !== undefined && this.room.seats.isHere(founder));
  }

  private mayTake(member: Member, seat: Seat): boolean {
    if (member.rights.removed) return seat === "watch";
    if (!this.lock.locked || member === this.seniority.owner) return true;
    const claims = this.seniority.claimsOf(member);
    return teamsOf(seat).every((team) => team in claims);
  }

  private async seat(member: Member, seat: Seat): Promise<void> {
    if (member.seated && member.seat === seat) return;
    const since = member.since ?? (seat === "watch" ? undefined : this.seniority.now);
    const rights = this.seniority.rightsIn(seat, member);
    await this.room.seats.amend(member, { seat, seated: true, since, rights });
    if (seat !== "watch") this.room.markSeated();
  }

  private checkOwner(member: Member): void {
    if (member !== this.seniority.owner) throw new Refused({ code: "ownerOnly" });
  }

  private personWith(id: number): Member {
    const person = this.room.seats.everyone.find((each) => each.id === id);
    if (!person) throw new Refused({ code: "noSuchPerson" });
    return person;
  }

  /** The members who can answer this member's request, or nobody if it needs no answer. */
  private decidersFor(member: Member): Member[] {
    const { seniority } = this;
    const { request } = member.rights;
    if (!request || request.declined) return [];
    if (request.wants !== "say") return [seniority.owner ?? []].flat();
    return [...new Set(teamsOf(member.seat).flatMap((team) => seniority.seniorsOf(member, team)))];
  }

  private requests(): RequestView[] {
    return this.room.seats.everyone
      .filter(
        ({ rights: { request } }) =>
          request && !(request.declined && Date.now() - request.at > ASK_AGAIN_MS),
      )
      .toSorted((a, b) => a.rights.request!.at - b.rights.request!.at)
      .slice(-MOST_SHOWN.requests)
      .map((member) => ({
        player: member.id,
        name: member.name,
        wants: member.rights.request!.wants,
        deciders: this.decidersFor(member)
          .slice(0, MOST_SHOWN.deciders)
          .map(({ id }) => id),
        declined: member.rights.request!.declined === true,
      }))
      .filter(({ deciders, declined }) => declined || deciders.length > 0);
  }
}
