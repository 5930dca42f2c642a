import { TEAMS, type Team } from "../../shared/curling/stones.ts";
import { policyOf } from "../../shared/match/policy.ts";
import { Refused } from "../../shared/problems.ts";
import { playsFor } from "../../shared/protocol/room.ts";
import type { CurlingState } from "../../shared/protocol/state.ts";
import type { LiveMatch } from "../match/live-match.ts";
import type { RematchStore } from "../store/rematches.ts";
import type { Crier } from "./crier.ts";
import type { Member } from "./seats/member.ts";
import type { Seats } from "./seats/seats.ts";

/** In ms. Someone who reloads the page, or is finding the room again, has not left it to the others. */
const GRACE = { reload: 3000, restart: 15_000 } as const;

/** Who has asked for a rematch. It starts when each team with someone present has. */
export class RematchVote {
  private startsAfter = 0;
  /** A team that asked has had someone here ever since. */
  private fresh = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly state: CurlingState,
    private readonly live: LiveMatch,
    private readonly seats: Seats,
    private readonly store: RematchStore,
    private readonly room: { sendSoon(): void; readonly crier: Crier },
  ) {}

  async load(): Promise<void> {
    if (this.live.match.phase !== "over") return;
    const teams = await this.store.askedBy(this.live.id);
    for (const team of teams) this.show(team, true);
    if (teams.length > 0) this.startsAfter = performance.now() + GRACE.restart;
  }

  /** With both teams gone, anyone may ask, so that a standing link can always start afresh. */
  ask({ seat }: Member, matchId: string): Promise<void> {
    return this.live.act(matchId, async ({ phase }) => {
      if (policyOf(this.live.match).rematch === "none") throw new Refused({ code: "noRematch" });
      if (phase !== "over") throw new Refused({ code: "notOver" });
      if (seat === "watch" && this.teamsPresent().length > 0)
        throw new Refused({ code: "watcherRematch" });
      this.room.crier.rematchAsked();
      const asking = TEAMS.filter((team) => playsFor(seat, team) && !this.wants(team));
      if (this.teamsPresent().every((team) => this.wants(team) || asking.includes(team)))
        return this.start();
      for (const team of asking) {
        await this.store.ask(matchId, team);
        this.show(team, true);
      }
      this.fresh = true;
    });
  }

  /** For when people have come or gone. */
  recount(): void {
    clearTimeout(this.timer);
    if (!TEAMS.some((team) => this.wants(team))) return;
    this.fresh &&= this.teamsPresent().some((team) => this.wants(team));
    const count = (): unknown => this.live.act(undefined, () => this.count()).catch(() => {});
    const wait = Math.max(GRACE.reload, this.startsAfter - performance.now());
    if (this.carried) this.timer = setTimeout(count, wait).unref();
  }

  /** If it cannot start, the requests are withdrawn, so that their buttons work again. */
  private async count(): Promise<void> {
    if (!this.carried) return;
    // An old request must not put a player before strangers, in a match that counts.
    const stale = !this.fresh && policyOf(this.live.match).rating;
    try {
      await (stale ? this.store.withdraw(this.live.id) : this.start());
    } finally {
      for (const team of TEAMS) this.show(team, false);
      this.room.sendSoon();
    }
  }

  private get carried(): boolean {
    const present = this.teamsPresent();
    return present.length > 0 && present.every((team) => this.wants(team));
  }

  private async start(): Promise<void> {
    await this.live.startRematch();
    for (const team of TEAMS) this.show(team, false);
    if (policyOf(this.live.match).rematch === "everyone") return;
    for (const member of this.seats.members)
      if (member.seated && !this.seats.isHere(member)) this.seats.sit(member, "watch");
  }

  private wants(team: Team): boolean {
    return this.state.teams[team - 1]!.wantsRematch;
  }

  private show(team: Team, wantsRematch: boolean): void {
    this.state.teams[team - 1]!.wantsRematch = wantsRematch;
  }

  private teamsPresent(): Team[] {
    return TEAMS.filter((team) => this.seats.hasSomeone(team));
  }
}
