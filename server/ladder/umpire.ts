import { otherTeam, type Team, TEAMS } from "../../shared/curling/stones.ts";
import type { Action } from "../../shared/match/actions.ts";
import { isLocked, turnOf } from "../../shared/match/waiting.ts";
import { Refused } from "../../shared/problems.ts";
import type { PauseView, RoomView } from "../../shared/protocol/room-view.ts";
import { type ClosedBy, type Remedy, type Seat, seatOf } from "../../shared/protocol/room.ts";
import { Timekeeper } from "../room/clocks/timekeeper.ts";
import type { HostedMatch } from "../room/hosted-match.ts";
import type { Handlers, RoomPart } from "../room/parts.ts";
import type { Member } from "../room/seats/member.ts";
import type { RatingStore } from "./rating-store.ts";

/** A page that reports being hidden within this many ms of the start may have been hidden before it. */
const CROSSING_MS = 2000;

/** Holds a match to its time limits, and acts on the choice of whoever is kept waiting. */
export class Umpire implements RoomPart {
  readonly timed = true;
  readonly handlers: Handlers = {
    remedy: async ({ seat }, { matchId, choice }) => {
      await this.room.live.act(matchId, () => this.remedy(seat, choice));
      this.room.peopleChanged();
    },
  };
  private readonly time: Timekeeper;
  private closedBy: ClosedBy = "server";
  /**
   * When each team's page was first visible in this match. A team cannot forfeit until then, or until its
   * first stone.
   */
  private readonly sawAt = new Map<Team, number>();

  private constructor(
    private readonly room: HostedMatch,
    private readonly ratings: RatingStore,
  ) {
    this.time = new Timekeeper(room);
  }

  static async load(room: HostedMatch, ratings: RatingStore): Promise<Umpire> {
    const [umpire, { match }] = [new Umpire(room, ratings), room.live];
    const [engagement] = isLocked(match) ? await ratings.engagements(match.players![1].id) : [];
    if (engagement?.closed_by_host) umpire.closedBy = "host";
    return umpire;
  }

  /** Records that the host closed the room, so that whoever comes back is told why. */
  async closingByHost(): Promise<void> {
    if (this.busy) await this.ratings.markClosedByHost(this.room.live.id).catch(() => {});
  }

  show(): Partial<RoomView> {
    return { pause: this.wait };
  }

  get busy(): boolean {
    return isLocked(this.room.live.match) && this.time.anyoneSeen;
  }

  private get wait(): PauseView | undefined {
    const { match } = this.room.live;
    const wait = isLocked(match) && turnOf(match) ? this.time.waitFor(match.turnTeam) : undefined;
    if (!wait) return undefined;
    const hasThrown = match.shot >= 2 || match.lastShot?.team === wait.team;
    const unseen = !hasThrown && !this.sawAt.has(wait.team);
    const choices = wait.choices.filter((choice) => choice !== "win" || !unseen);
    return {
      team: wait.team,
      seconds: Math.ceil(wait.left / 1000),
      choices,
      unseen,
      closedBy: this.time.hasSeen(wait.team) ? "" : this.closedBy,
    };
  }

  sightChanged(member: Member, hidden: boolean): void {
    if (hidden) this.wasCutOff(member, performance.now() - CROSSING_MS);
  }

  /** A page that was thought to be visible has shown nothing after `since`, a `performance.now` time. */
  wasCutOff({ seat }: Member, since: number): void {
    for (const [team, at] of this.sawAt)
      if (seat === seatOf(team) && at > since) this.sawAt.delete(team);
  }

  update(): void {
    this.keepTime();
    this.room.paused = this.wait !== undefined && this.time.anyoneAway;
  }

  private keepTime(): void {
    const { time } = this;
    const { live } = this.room;
    const { match, id } = live;
    if (!isLocked(match)) return (this.sawAt.clear(), time.reset());
    for (const team of TEAMS) {
      const holder = this.room.seats.holderOf(team);
      if (holder && this.room.seats.isLooking(holder) && !this.sawAt.has(team))
        this.sawAt.set(team, performance.now());
    }
    const isHere = (team: Team): boolean => this.room.seats.holderOf(team) !== undefined;
    if (!time.anyoneSeen && TEAMS.some(isHere)) this.ratings.markResumed(id).catch(() => {});
    time.note(`${id} ${match.shot} ${match.phase}`, match.turnTeam, isHere);
    if (!time.abandoned) return;
    // If the action is refused, the next update tries again.
    const action = { type: "void", lapse: "bothAway" } as const;
    live
      .act(id, (latest) => (time.abandoned && turnOf(latest) ? action : undefined))
      .catch(() => {});
  }

  /** The action for a player's choice, or nothing if they wait. */
  private remedy(seat: Seat, choice: Remedy): Action | void {
    const { wait } = this;
    if (!wait?.choices.includes(choice)) throw new Refused({ code: "noSuchRemedy" });
    if (seat !== seatOf(otherTeam(wait.team))) throw new Refused({ code: "notWaiting" });
    if (choice === "wait") return this.time.extend(wait.team);
    const lapse = this.time.anyoneAway ? "away" : "slow";
    return { type: choice === "win" ? "forfeit" : "void", team: wait.team, lapse };
  }
}
