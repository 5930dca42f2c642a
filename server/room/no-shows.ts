import { otherTeam, TEAMS, type Team } from "../../shared/curling/stones.ts";
import type { Action } from "../../shared/match/actions.ts";
import { FORFEIT_MS } from "../../shared/protocol/events.ts";

/** The wait for two teams to come to their game. It is in memory alone, so a restart begins it afresh. */
export class NoShows {
  /** Both have been here together. From then on the shot clock deals with anyone who leaves. */
  underWay = false;
  missing: readonly Team[] = [];
  private readonly seen = new Set<Team>();
  private due: number | undefined;

  constructor(private readonly clock: { readonly now: number }) {}

  /** In ms, while someone stands to forfeit. */
  get left(): number | undefined {
    return this.due === undefined ? undefined : Math.max(0, this.due - this.clock.now);
  }

  /** The wait begins again whenever it is `counting` after a time of not. */
  note(here: readonly Team[], bothHaveThrown: boolean, counting: boolean): void {
    for (const team of here) this.seen.add(team);
    this.underWay ||= bothHaveThrown || here.length === TEAMS.length;
    this.missing = this.underWay ? [] : TEAMS.filter((team) => !here.includes(team));
    this.due = counting && !this.underWay ? (this.due ?? this.clock.now + FORFEIT_MS) : undefined;
  }

  /** Once the time is up. With nobody here, a team that did come beats one that never did. */
  get ruling(): Action | undefined {
    if (this.left !== 0) return undefined;
    const late = this.missing.filter(
      (team) =>
        !this.missing.includes(otherTeam(team)) || (!this.seen.has(team) && this.seen.size > 0),
    );
    const [team] = late;
    return team ? { type: "forfeit", team, lapse: "away" } : { type: "void", lapse: "bothAway" };
  }
}
