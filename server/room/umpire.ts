import { otherTeam, TEAMS, type Team } from "../../shared/curling/stones.ts";
import type { Action } from "../../shared/match/actions.ts";
import { isLocked } from "../../shared/match/policy.ts";
import { Refused } from "../../shared/problems.ts";
import { seatOf, type Remedy, type Seat } from "../../shared/protocol/room.ts";
import { turnOf } from "../match/events.ts";
import type { LiveMatch } from "../match/live-match.ts";
import type { RatingStore } from "../store/ratings.ts";
import type { Seats } from "./seats.ts";
import type { Timekeeper, Wait } from "./timekeeper.ts";

/** Holds a match to its time limits, and takes the choice of whoever is kept waiting. */
export class Umpire {
  constructor(
    private readonly time: Timekeeper,
    private readonly live: LiveMatch,
    private readonly seats: Seats,
    private readonly ratings: RatingStore,
  ) {}

  /** While true, the room must stay loaded. */
  get busy(): boolean {
    return isLocked(this.live.match) && this.time.anyoneSeen;
  }

  get wait(): Wait | undefined {
    const { match } = this.live;
    return isLocked(match) && turnOf(match) ? this.time.waitFor(match.turnTeam) : undefined;
  }

  /** Nobody can play until someone is back. */
  get paused(): boolean {
    return this.wait !== undefined && this.time.anyoneAway;
  }

  /** To be called every second, and whenever the people or the match have changed. */
  look(): void {
    const { time, live } = this;
    const { match, id } = live;
    if (!isLocked(match)) return time.reset();
    const isHere = (team: Team): boolean => this.seats.holderOf(team) !== undefined;
    if (!time.anyoneSeen && TEAMS.some(isHere)) this.ratings.markMissing(id, null).catch(() => {});
    time.note(`${id} ${match.shot} ${match.phase}`, match.turnTeam, isHere);
    if (!time.abandoned) return;
    // If it is refused, the next look tries again.
    live
      .act(id, (latest) => (time.abandoned && turnOf(latest) ? { type: "void" } : undefined))
      .catch(() => {});
  }

  /** The action for a player's choice, or nothing if they wait. */
  remedy(seat: Seat, choice: Remedy): Action | void {
    const { wait } = this;
    if (!wait?.choices.includes(choice)) throw new Refused({ code: "noSuchRemedy" });
    if (seat !== seatOf(otherTeam(wait.team))) throw new Refused({ code: "notWaiting" });
    if (choice === "wait") return this.time.extend(wait.team);
    return choice === "win" ? { type: "forfeit", team: wait.team } : { type: "void" };
  }
}
