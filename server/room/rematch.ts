import { TEAMS, type Team } from "../../shared/curling/stones.ts";
import { policyOf } from "../../shared/match/policy.ts";
import { Refused } from "../../shared/problems.ts";
import { playsFor, type Seat } from "../../shared/protocol/room.ts";
import type { CurlingState } from "../../shared/protocol/state.ts";
import type { LiveMatch } from "../match/live-match.ts";
import type { Member, Seats } from "./seats.ts";

/** Someone who only reloads the page has not left a rematch to the others. */
const RECOUNT_MS = 3000;

/** Who has asked for a rematch. It starts when each team with someone present has. */
export class RematchVote {
  private asked = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly state: CurlingState,
    private readonly live: LiveMatch,
    private readonly seats: Seats,
  ) {}

  /** With both teams gone, anyone may ask, so that a standing link can always start afresh. */
  ask({ seat }: Member, matchId: string): Promise<void> {
    return this.live.act(matchId, ({ phase }) => {
      if (phase !== "over") throw new Refused({ code: "notOver" });
      if (seat === "watch" && this.teamsPresent().length > 0)
        throw new Refused({ code: "watcherRematch" });
      this.asked = true;
      for (const team of TEAMS)
        if (playsFor(seat, team)) this.state.teams[team - 1]!.wantsRematch = true;
      return this.startIfCarried();
    });
  }

  /** For when people have come or gone. */
  recount(): void {
    clearTimeout(this.timer);
    const count = (): unknown =>
      this.live.act(undefined, () => this.startIfCarried()).catch(() => {});
    if (this.carried) this.timer = setTimeout(count, RECOUNT_MS).unref();
  }

  private get carried(): boolean {
    const { teams } = this.state;
    return this.asked && this.teamsPresent().every((team) => teams[team - 1]!.wantsRematch);
  }

  private async startIfCarried(): Promise<void> {
    if (!this.carried) return;
    // If the store fails, everyone is free to ask again.
    await this.live.startRematch().finally(() => {
      this.asked = false;
      for (const team of this.state.teams) team.wantsRematch = false;
    });
    if (policyOf(this.live.match).rematch === "everyone") return;
    for (const member of this.seats.members)
      if (member.seated && !this.seats.isHere(member)) this.seats.sit(member, "watch");
  }

  private teamsPresent(): Team[] {
    const present = [...this.state.players.values()].filter((player) => player.connected);
    return TEAMS.filter((team) => present.some(({ seat }) => playsFor(seat as Seat, team)));
  }
}
