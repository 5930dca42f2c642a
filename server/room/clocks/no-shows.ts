import { otherTeam, type Team, TEAMS } from "../../../shared/curling/stones.ts";
import type { Action } from "../../../shared/match/actions.ts";
import { FORFEIT_MS, UNTOLD_MS } from "../../../shared/protocol/events.ts";

interface Attendance {
  /** The teams with a page in the room, and the teams with a page that is visible. */
  readonly connected: readonly Team[];
  readonly looking: readonly Team[];
  /** The teams that a notification has reached, or for which the organiser answers. */
  readonly told: readonly Team[];
  readonly bothHaveThrown: boolean;
  /** Whether the wait is running. It restarts whenever this turns from false to true. */
  readonly counting: boolean;
}

/** The wait for two teams to come to their game. It is in memory alone, so a restart begins it afresh. */
export class NoShows {
  /** Whether both teams have been here together. After that the shot clock deals with anyone who leaves. */
  underWay = false;
  missing: readonly Team[] = [];
  /** The missing teams that may not know of the game. While there is one, nobody forfeits. */
  untold: readonly Team[] = [];
  private readonly seen = new Set<Team>();
  private since: number | undefined;

  constructor(private readonly clock: { readonly now: number }) {}

  /** The ms until a forfeit, or undefined if nobody stands to forfeit. */
  get left(): number | undefined {
    if (this.since === undefined || this.untold.length > 0) return undefined;
    return Math.max(0, this.since + FORFEIT_MS - this.clock.now);
  }

  hasSeen(team: Team): boolean {
    return this.seen.has(team);
  }

  get counting(): boolean {
    return this.since !== undefined;
  }

  get needsOrganiser(): boolean {
    return this.untold.length > 0 && this.clock.now - (this.since ?? Infinity) >= UNTOLD_MS;
  }

  note({ connected, looking, told, bothHaveThrown, counting }: Attendance): void {
    for (const team of looking) this.seen.add(team);
    const here = connected.filter((team) => this.seen.has(team));
    this.underWay ||= bothHaveThrown || here.length === TEAMS.length;
    this.missing = this.underWay ? [] : TEAMS.filter((team) => !here.includes(team));
    this.untold = this.missing.filter((team) => !this.seen.has(team) && !told.includes(team));
    this.since = counting && !this.underWay ? (this.since ?? this.clock.now) : undefined;
  }

  /** The ruling once the time is up. With nobody here, a team that did come beats one that never did. */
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
