import { type Team, TEAMS } from "../../shared/curling/stones.ts";
import { policyOf } from "../../shared/match/policy.ts";
import { Refused } from "../../shared/problems.ts";
import type { RoomView } from "../../shared/protocol/room-view.ts";
import { playsFor } from "../../shared/protocol/room.ts";
import type { HostedMatch } from "./hosted-match.ts";
import type { Handlers, RoomPart } from "./parts.ts";
import { RematchStore } from "./rematch-store.ts";
import type { Member } from "./seats/member.ts";

/**
 * How long to wait, in ms, so that someone who is reloading or finding the room again does not count as gone.
 */
const GRACE = { reload: 3000, restart: 15_000 } as const;

/** The vote for a rematch, which starts once every team with someone present has asked. */
export class RematchVote implements RoomPart {
  readonly handlers: Handlers = { rematch: (member, { matchId }) => this.ask(member, matchId) };
  private readonly wanting = new Set<Team>();
  private startsAfter = 0;
  /** Whether a team that asked has had someone here ever since. */
  private fresh = false;
  private timer: NodeJS.Timeout | undefined;

  private constructor(
    private readonly room: HostedMatch,
    private readonly store: RematchStore,
  ) {}

  static async load(room: HostedMatch): Promise<RematchVote> {
    const vote = new RematchVote(room, new RematchStore(room.services.store.database));
    const teams = room.live.match.phase === "over" ? await vote.store.askedBy(room.live.id) : [];
    for (const team of teams) vote.wanting.add(team);
    if (teams.length > 0) vote.startsAfter = performance.now() + GRACE.restart;
    return vote;
  }

  show({ teams }: RoomView): Partial<RoomView> {
    return {
      teams: TEAMS.map((team) => ({ ...teams[team - 1]!, wantsRematch: this.wanting.has(team) })),
    };
  }

  close(): void {
    clearTimeout(this.timer);
  }

  /** With both teams gone, anyone may ask, so that a standing link can always start afresh. */
  private ask(member: Member, matchId: string): Promise<void> {
    const { seat } = member;
    if (this.room.seating.keepsOut?.(member)) throw new Refused({ code: "roomLocked" });
    return this.room.live.act(matchId, async ({ phase }) => {
      if (policyOf(this.room.live.match).rematch === "none")
        throw new Refused({ code: "noRematch" });
      if (phase !== "over") throw new Refused({ code: "notOver" });
      if (seat === "watch" && this.teamsPresent().length > 0)
        throw new Refused({ code: "watcherRematch" });
      this.room.tell((part) => part.rematchAsked?.());
      const asking = TEAMS.filter((team) => playsFor(seat, team) && !this.wanting.has(team));
      if (this.teamsPresent().every((team) => this.wanting.has(team) || asking.includes(team)))
        return this.start();
      for (const team of asking) {
        await this.store.ask(matchId, team);
        this.wanting.add(team);
      }
      this.fresh = true;
      // The other team may have left while that was being stored.
      this.peopleChanged();
    });
  }

  peopleChanged(): void {
    clearTimeout(this.timer);
    if (this.wanting.size === 0) return;
    this.fresh &&= this.teamsPresent().some((team) => this.wanting.has(team));
    const count = (): unknown => this.room.live.act(undefined, () => this.count()).catch(() => {});
    const wait = Math.max(GRACE.reload, this.startsAfter - performance.now());
    if (this.carried) this.timer = setTimeout(count, wait).unref();
  }

  /**
   * Starts the rematch if the vote is carried. If it cannot start, the requests are withdrawn, so that their
   * buttons work again.
   */
  private async count(): Promise<void> {
    if (!this.carried) return;
    // An old request must not start a rated match against strangers.
    const stale = !this.fresh && policyOf(this.room.live.match).rating;
    try {
      await (stale ? this.store.withdraw(this.room.live.id) : this.start());
    } finally {
      this.wanting.clear();
      this.room.showSoon();
    }
  }

  private get carried(): boolean {
    const present = this.teamsPresent();
    return present.length > 0 && present.every((team) => this.wanting.has(team));
  }

  private async start(): Promise<void> {
    await this.room.startRematch();
    this.wanting.clear();
    if (policyOf(this.room.live.match).rematch === "everyone") return;
    for (const member of this.room.seats.members)
      if (member.seated && !this.room.seats.isHere(member)) this.room.seats.sit(member, "watch");
  }

  private teamsPresent(): Team[] {
    return TEAMS.filter((team) => this.room.seats.hasSomeone(team));
  }
}
