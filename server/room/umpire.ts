import { otherTeam, TEAMS, type Team } from "../../shared/curling/stones.ts";
import type { Action } from "../../shared/match/actions.ts";
import { isLocked } from "../../shared/match/policy.ts";
import { Refused } from "../../shared/problems.ts";
import { seatOf, type ClosedBy, type Remedy, type Seat } from "../../shared/protocol/room.ts";
import { turnOf } from "../match/events.ts";
import type { LiveMatch } from "../match/live-match.ts";
import type { RatingStore } from "../store/ratings.ts";
import type { Member } from "./seats/member.ts";
import type { Seats } from "./seats/seats.ts";
import type { Timekeeper, Wait } from "./timekeeper.ts";

export interface Pause extends Wait {
  readonly closedBy: ClosedBy | "";
  readonly unseen: boolean;
}

/** A page that says so soon after the start that it is out of sight may have been so before, in ms. */
const CROSSING_MS = 2000;

/** Holds a match to its time limits, and takes the choice of whoever is kept waiting. */
export class Umpire {
  private closedBy: ClosedBy = "server";
  /** When each team's page was first in sight, of the match under way. Until then, or its first stone, it cannot forfeit. */
  private readonly sawAt = new Map<Team, number>();

  constructor(
    private readonly time: Timekeeper,
    private readonly live: LiveMatch,
    private readonly seats: Seats,
    private readonly ratings: RatingStore,
  ) {}

  async load(): Promise<void> {
    const { match } = this.live;
    const [engagement] = isLocked(match)
      ? await this.ratings.engagements(match.players![1].id)
      : [];
    if (engagement?.closed_by_host) this.closedBy = "host";
  }

  /** So that whoever comes back is told why. */
  async noteClosedByHost(): Promise<void> {
    await this.ratings.markClosedByHost(this.live.id).catch(() => {});
  }

  /** While true, the room must stay loaded. */
  get busy(): boolean {
    return isLocked(this.live.match) && this.time.anyoneSeen;
  }

  get wait(): Pause | undefined {
    const { match } = this.live;
    const wait = isLocked(match) && turnOf(match) ? this.time.waitFor(match.turnTeam) : undefined;
    if (!wait) return undefined;
    const hasThrown = match.shot >= 2 || match.lastShot?.team === wait.team;
    const unseen = !hasThrown && !this.sawAt.has(wait.team);
    const choices = wait.choices.filter((choice) => choice !== "win" || !unseen);
    return {
      ...wait,
      choices,
      unseen,
      closedBy: this.time.hasSeen(wait.team) ? "" : this.closedBy,
    };
  }

  noteHidden(member: Member): void {
    this.noteUnseenSince(member, performance.now() - CROSSING_MS);
  }

  /** A page that was taken to be in sight has shown nothing `since` then, by `performance.now`. */
  noteUnseenSince({ seat }: Member, since: number): void {
    for (const [team, at] of this.sawAt)
      if (seat === seatOf(team) && at > since) this.sawAt.delete(team);
  }

  /** Nobody can play until someone is back. */
  get paused(): boolean {
    return this.wait !== undefined && this.time.anyoneAway;
  }

  /** To be called every second, and whenever the people or the match have changed. */
  look(): void {
    const { time, live } = this;
    const { match, id } = live;
    if (!isLocked(match)) return (this.sawAt.clear(), time.reset());
    for (const team of TEAMS) {
      const holder = this.seats.holderOf(team);
      if (holder && this.seats.isLooking(holder) && !this.sawAt.has(team))
        this.sawAt.set(team, performance.now());
    }
    const isHere = (team: Team): boolean => this.seats.holderOf(team) !== undefined;
    if (!time.anyoneSeen && TEAMS.some(isHere)) this.ratings.markResumed(id).catch(() => {});
    time.note(`${id} ${match.shot} ${match.phase}`, match.turnTeam, isHere);
    if (!time.abandoned) return;
    // If it is refused, the next look tries again.
    const action = { type: "void", lapse: "bothAway" } as const;
    live
      .act(id, (latest) => (time.abandoned && turnOf(latest) ? action : undefined))
      .catch(() => {});
  }

  /** The action for a player's choice, or nothing if they wait. */
  remedy(seat: Seat, choice: Remedy): Action | void {
    const { wait } = this;
    if (!wait?.choices.includes(choice)) throw new Refused({ code: "noSuchRemedy" });
    if (seat !== seatOf(otherTeam(wait.team))) throw new Refused({ code: "notWaiting" });
    if (choice === "wait") return this.time.extend(wait.team);
    const lapse = this.time.anyoneAway ? "away" : "slow";
    return { type: choice === "win" ? "forfeit" : "void", team: wait.team, lapse };
  }
}
