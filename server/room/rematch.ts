import { TEAMS, type Team } from "../../shared/curling/stones.ts";
import { Refused } from "../../shared/problems.ts";
import { playsFor, type Seat } from "../../shared/protocol/room.ts";
import type { CurlingState } from "../../shared/protocol/state.ts";

/** Who has asked for a rematch. It starts when each team with someone present has. */
export class RematchVote {
  private asked = false;

  constructor(private readonly state: CurlingState) {}

  get carried(): boolean {
    const { teams } = this.state;
    return this.asked && this.teamsPresent().every((team) => teams[team - 1]!.wantsRematch);
  }

  /** With both teams gone, anyone may ask, so that a standing link can always start afresh. */
  ask(seat: Seat): void {
    if (this.state.phase !== "over") throw new Refused({ code: "notOver" });
    if (seat === "watch" && this.teamsPresent().length > 0)
      throw new Refused({ code: "watcherRematch" });
    this.asked = true;
    for (const team of TEAMS)
      if (playsFor(seat, team)) this.state.teams[team - 1]!.wantsRematch = true;
  }

  clear(): void {
    this.asked = false;
    for (const team of this.state.teams) team.wantsRematch = false;
  }

  private teamsPresent(): Team[] {
    const present = [...this.state.players.values()].filter((player) => player.connected);
    return TEAMS.filter((team) => present.some(({ seat }) => playsFor(seat as Seat, team)));
  }
}
