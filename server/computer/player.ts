import { setTimeout as sleep } from "node:timers/promises";
import { planChoice, type PlannedShot } from "../../shared/computer/skip.ts";
import { callForSweepers, sweepersOf } from "../../shared/computer/sweepers.ts";
import { DEFAULT_NAME } from "../../shared/curling/names.ts";
import { callOn } from "../../shared/ice/conditions.ts";
import type { Moving } from "../../shared/ice/lone-stone.ts";
import type { Sweeper } from "../../shared/ice/sweeping.ts";
import type { Lineup } from "../../shared/match/lineups.ts";
import type { Match } from "../../shared/match/match.ts";
import { followsResult } from "../../shared/match/pace.ts";
import { computerPlays, iceOf } from "../../shared/match/settings.ts";
import { Refused } from "../../shared/problems.ts";
import { seeded } from "../../shared/random.ts";
import type { LiveMatch, Venue } from "../match/live-match.ts";
import type { Mover } from "../match/moves.ts";
import type { ThrowRunner } from "../match/throw-runner.ts";
import type { Share } from "../process/share.ts";
import type { ComputerPool } from "./pool.ts";

/** In ms, before the time scale. */
const TIMING = {
  /** For people to see where the last stone stopped, or to read the result of an end. */
  glance: 700,
  newEnd: 5000,
  showAim: 1700,
} as const;
const RETRY_MS = 2000;

const PLAYER: Mover = { name: DEFAULT_NAME.computer, seat: "computer" };

export interface Audience extends Pick<Venue, "timeScale" | "reload"> {
  /** Whether anyone is there, or the match is to go on all the same. */
  readonly playing: boolean;
  /** Whose share the computer's work counts against. */
  readonly share: Share;
  showPlan(plan: PlannedShot): void;
}

/** Plays the computer's turns, by the same moves as people make. */
export class ComputerPlayer {
  private busy = false;
  private crew: { readonly runner: ThrowRunner; judge(stone: Moving): Sweeper[] } | undefined;

  constructor(
    private readonly live: LiveMatch,
    private readonly pool: ComputerPool,
    private readonly audience: Audience,
  ) {
    live.helpers = (runner) => this.sweep(runner);
  }

  /** To be called whenever it may have become the computer's turn. */
  nudge(): void {
    if (this.busy || !this.due) return;
    this.busy = true;
    this.takeTurn()
      .catch((error: unknown) =>
        error instanceof Refused ? sleep(RETRY_MS) : this.audience.reload(error),
      )
      .finally(() => {
        this.busy = false;
        this.nudge();
      });
  }

  private get due(): boolean {
    const { phase, settings, turnTeam } = this.live.match;
    return (
      (phase === "aiming" || phase === "deciding") &&
      computerPlays(settings, turnTeam) &&
      this.audience.playing
    );
  }

  private async takeTurn(): Promise<void> {
    const { match, id: matchId } = this.live;
    const { shot } = match;
    const overtaken = (): boolean =>
      !this.due || this.live.id !== matchId || !sameTurn(this.live.match, match);
    const glance = this.pause(followsResult(match) ? TIMING.newEnd : TIMING.glance);

    if (match.phase === "deciding") {
      await Promise.all([glance, this.pause(TIMING.showAim)]);
      if (!overtaken())
        await this.live.move("decide", PLAYER, { matchId, shot, choice: planChoice(match) });
      return;
    }

    const [plan] = await Promise.all([this.think(match, matchId), glance]);
    if (overtaken()) return;
    this.audience.showPlan(plan);
    await this.pause(TIMING.showAim);
    const { share } = this.audience;
    await share.turn(true);
    if (overtaken()) return;
    const ice = iceOf(match);
    const call = match.settings.sweeping
      ? callForSweepers(ice, callOn(ice, plan), lineupOnTurn(match))
      : callOn(ice, plan);
    await share.affordThrow(() => this.live.move("throw", PLAYER, { matchId, shot, ...call }));
  }

  private sweep(runner: ThrowRunner): readonly Sweeper[] {
    const { match, id } = this.live;
    if (!computerPlays(match.settings, match.turnTeam) || runner.contacts.length > 0) return [];
    if (this.crew?.runner !== runner) {
      const quirk = 2 * seeded(varietyOf(id, match))() - 1;
      const judge = sweepersOf(iceOf(match), match.lastShot!, lineupOnTurn(match), quirk);
      this.crew = { runner, judge };
    }
    return this.crew.judge(runner.thrown);
  }

  private think(match: Match, matchId: string): Promise<PlannedShot> {
    const variety = varietyOf(matchId, match);
    const lineup = lineupOnTurn(match);
    const kind = match.settings.computer!.team === "both" ? "shows" : "shots";
    return this.pool.plan({ match, lineup, variety }, this.audience.share, kind);
  }

  private pause(ms: number): Promise<void> {
    return sleep(ms / this.audience.timeScale);
  }
}

const lineupOnTurn = ({ lineups, turnTeam }: Match): Lineup => lineups![turnTeam]!;

const varietyOf = (matchId: string, { shot }: Match): number =>
  parseInt(matchId.slice(0, 7), 16) + shot;

const sameTurn = (a: Match, b: Match): boolean =>
  a.shot === b.shot && a.phase === b.phase && a.settings === b.settings;
