import { keepTrying } from "../clock.ts";
import { planChoice, type PlannedShot, type Question } from "../computer/skip.ts";
import { callForSweepers, sweepersOf } from "../computer/sweepers.ts";
import { DEFAULT_NAME } from "../curling/names.ts";
import { TEAMS } from "../curling/stones.ts";
import { callOn } from "../ice/conditions.ts";
import type { Sweeper } from "../ice/sweeping.ts";
import type { Lineup } from "../match/skill/lineups.ts";
import type { Match } from "../match/match.ts";
import { followsResult } from "../match/pace.ts";
import { computerPlays, iceOf } from "../match/settings.ts";
import { Refused } from "../problems.ts";
import { seeded } from "../random.ts";
import type { LiveMatch } from "./live-match.ts";
import type { Mover } from "./moves.ts";
import type { ThrowRunner } from "./throw-runner.ts";

/** The computer's pauses, in ms, before the time scale is applied. */
const TIMING = {
  /** Time for people to see where the last stone stopped, or to read the result of an end. */
  glance: 700,
  newEnd: 5000,
  showAim: 1700,
} as const;
/** The wait before a refused move is tried again, in ms. */
const TRY_AGAIN = 2000;

const PLAYER: Mover = { name: DEFAULT_NAME.computer, seat: "computer" };

/** What the computer needs from wherever it plays. */
export interface ComputerHost {
  /** Whether anyone is there, or the match is to go on all the same. */
  readonly playing: boolean;
  /** Runs `planShot`, which takes too long for the thread that ticks. */
  think(question: Question): Promise<PlannedShot>;
  /** Runs `move` when the host's limits allow a throw, if it has any. */
  affordThrow(move: () => Promise<void>): Promise<void>;
}

/** Plays the computer's turns, by the same moves as people make. */
export class ComputerPlayer {
  private busy = false;
  private readonly crews = new WeakMap<ThrowRunner, ReturnType<typeof sweepersOf>[]>();

  constructor(
    private readonly live: LiveMatch,
    private readonly host: ComputerHost,
  ) {
    live.helpers = (runner) => this.sweep(runner);
  }

  /** To be called whenever it may have become the computer's turn. */
  nudge(): void {
    if (this.busy || !this.due) return;
    this.busy = true;
    const { venue } = this.live;
    let tries = 0;
    keepTrying(() => this.takeTurn(tries++), {
      every: TRY_AGAIN,
      wanted: () => this.due,
      passes: isRefusal,
      clock: venue.clock,
    })
      .catch((error: unknown) => venue.fail(error))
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
      this.host.playing
    );
  }

  /** `tries` counts earlier failures. Each one varies the search, in case the search was the cause. */
  private async takeTurn(tries: number): Promise<void> {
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

    const question = {
      match,
      lineup: lineupOnTurn(match),
      variety: varietyOf(matchId, match) + 1000 * tries,
    };
    const [plan] = await Promise.all([this.host.think(question), glance]);
    if (overtaken()) return;
    this.live.aim = { ...plan, by: 0 };
    this.live.venue.matchChanged();
    await this.pause(TIMING.showAim);
    if (overtaken()) return;
    const ice = iceOf(match);
    const call = match.settings.sweeping
      ? callForSweepers(callOn(ice, plan), lineupOnTurn(match))
      : callOn(ice, plan);
    await this.host.affordThrow(async () => {
      if (!overtaken()) await this.live.move("throw", PLAYER, { matchId, shot, ...call });
    });
  }

  private sweep(runner: ThrowRunner): readonly Sweeper[] {
    const { match, id } = this.live;
    if (!this.crews.has(runner)) {
      const quirk = 2 * seeded(varietyOf(id, match))() - 1;
      const teams = TEAMS.filter((team) => computerPlays(match.settings, team));
      this.crews.set(
        runner,
        teams.map((team) => sweepersOf(match, team, match.lineups![team]!, quirk)),
      );
    }
    return this.crews.get(runner)!.flatMap((crew) => crew(runner));
  }

  private pause(ms: number): Promise<void> {
    const { clock, timeScale } = this.live.venue;
    return clock.sleep(ms / timeScale);
  }
}

const lineupOnTurn = ({ lineups, turnTeam }: Match): Lineup => lineups![turnTeam]!;

const varietyOf = (matchId: string, { shot }: Match): number =>
  parseInt(matchId.slice(0, 7), 16) + shot;

const sameTurn = (a: Match, b: Match): boolean =>
  a.shot === b.shot && a.phase === b.phase && a.settings === b.settings;

const isRefusal = (error: unknown): boolean => error instanceof Refused;
