import { type Clock, keepTrying } from "../clock.ts";
import { otherTeam, type Outcome, TEAMS } from "../curling/stones.ts";
import type { Sweeper } from "../ice/sweeping.ts";
import type { Action } from "../match/actions.ts";
import { isDrawing } from "../match/button-draw.ts";
import type { Match } from "../match/match.ts";
import { throughCrew } from "../match/skill/crews.ts";
import { drawLot } from "../match/skill/misses.ts";
import { objection } from "../match/objections.ts";
import { iceOf } from "../match/settings.ts";
import { trueConditions } from "../match/true-ice.ts";
import { clamp, round } from "../math.ts";
import { Refused } from "../problems.ts";
import type { Messages } from "../protocol/messages.ts";
import type { CalledShot, PlayerView } from "../protocol/room-view.ts";
import { actsFor, reservedSeat } from "../protocol/room.ts";
import type { EndRecord } from "../record/timeline.ts";
import { ChangeQueue } from "./change-queue.ts";
import type { Changer, Journal } from "./journal.ts";
import { SWEEPS_STORED } from "./limits.ts";
import { changesNothing, type Move, type Mover, MOVES } from "./moves.ts";
import { Efforts, Sweeps } from "./sweeps.ts";
import { type Frame, ThrowRunner } from "./throw-runner.ts";

/** What a match needs from wherever it is played, which is usually a room. */
export interface Venue {
  readonly clock: Clock;
  readonly timeScale: number;
  readonly paused: boolean;
  /** Calls `tick` 120 times a second. Calling `setTick` with no argument stops that. */
  setTick(tick?: () => void): void;
  /** Counts one sweep against the venue's limit on stored sweeps, if any. False if none is left. */
  affordSweep?(): boolean;
  matchChanged(): void;
  /** Called between changes to the match, when the stones have moved far enough for another frame. */
  stonesMoved(): void;
  /** Called when the match in memory can no longer be trusted, and has to be loaded again. */
  fail(cause: unknown): void;
}

type Player = Pick<PlayerView, "id" | "name" | "seat">;
type Decided = Action | undefined | void;
const SAVE_AGAIN_MS = 1000;
const MAX_LEAP_MS = 100;

/** A match being played: takes what players do, stores it, and plays it out. */
export class LiveMatch {
  /** Set only while stones are moving. */
  runner: ThrowRunner | undefined;
  /** Sweepers of the computer's own, for the stone that is moving. */
  helpers: ((runner: ThrowRunner) => readonly Sweeper[]) | undefined;
  /** Gives the seconds that this turn has used, in a match with thinking time. */
  stopwatch: (() => number | undefined) | undefined;
  /** The shot that the team on turn is lining up. It is not stored. */
  aim: CalledShot | undefined;
  private lastFrame: Frame | undefined;
  private readonly efforts = new Efforts();
  private sweeps: Sweeps | undefined;
  private readonly queue: ChangeQueue;

  /** A rematch replaces `journal`, from within `act`. */
  constructor(
    public journal: Journal,
    readonly venue: Venue,
  ) {
    this.queue = new ChangeQueue(venue.clock, (cause) => venue.fail(cause));
  }

  get id(): string {
    return this.journal.header.id;
  }

  get match(): Match {
    return this.journal.match;
  }

  /** The current frame of the moving stones, or the last frame if they have stopped. */
  get frame(): Frame | undefined {
    return this.runner?.frame(iceOf(this.match)) ?? this.lastFrame;
  }

  /** Goes on from what is stored. A throw that was under way is played again from the hack. */
  resume(): void {
    if (this.match.phase === "sliding") this.release();
    this.venue.matchChanged();
  }

  close(): Promise<void> {
    this.stop();
    return this.queue.close();
  }

  /** One of the latest ends, with the paths so far of a throw that is under way. */
  recentEnd(number: number): EndRecord | undefined {
    const end = this.journal.recentEnd(number);
    const paths = end && this.runner?.paths();
    if (!paths) return end;
    return { ...end, shots: end.shots.map((shot) => (shot.moving ? { ...shot, paths } : shot)) };
  }

  move<Type extends Move>(type: Type, mover: Mover, message: Messages[Type]): Promise<void> {
    const { matchId } = message as { matchId?: string };
    const decide = (match: Match): Decided => {
      if (this.venue.paused && (type === "throw" || type === "decide"))
        throw new Refused({ code: "paused" });
      const seat = match.players ? reservedSeat(match.players, mover.account) : mover.seat;
      const action = MOVES[type](
        { ...mover, seat, match, seed: this.journal.header.seed!, took: this.stopwatch?.() },
        message,
      );
      if (objection(match, action)) return action;
      mover.permit?.(action);
      return changesNothing(match, action) ? undefined : action;
    };
    return this.act(matchId, decide, mover.ownsRoom ? "owner" : "anyone");
  }

  /** Sets the aim. A call that arrives after the throw is not an error, so it is silently dropped. */
  call({ id, seat }: Player, { shot, opening, ...aimed }: Messages["aim"]): void {
    const { match } = this;
    if (shot !== match.shot || match.phase !== "aiming" || (opening && this.aim)) return;
    if (!actsFor(seat, match.turnTeam, match.settings))
      throw new Refused({ code: "otherTurn", team: match.turnTeam });
    this.aim = { ...aimed, by: opening ? 0 : id, intent: "" };
  }

  /** Notes a player's effort. A sweep that arrives too late is not an error, so it is silently dropped. */
  sweep({ id, name, seat }: Player, { shot, effort, side }: Messages["sweep"]): void {
    const { settings, turnTeam } = this.match;
    if (shot !== this.match.shot) return;
    if (!settings.sweeping) throw new Refused({ code: "noSweeping" });
    const team = [turnTeam, otherTeam(turnTeam)].find((each) => actsFor(seat, each, settings));
    if (!team) throw new Refused({ code: "watcherSweep" });
    if (team !== turnTeam && isDrawing(this.match)) return;
    const changed = this.efforts.set(
      shot,
      { id, team, name, effort: clamp(round(effort, 2), 0, 1), ...(side === "curl" && { side }) },
      this.venue.clock.now(),
    );
    if (changed) this.sweeps?.hurry();
  }

  /**
   * Once earlier changes are done, stores and applies the action that `decide` returns, if any. Throws
   * `Refused` on any failure, or if `matchId` is not the current match's.
   */
  act(
    matchId: string | undefined,
    decide: (match: Match) => Decided | Promise<Decided>,
    by: Changer = "anyone",
  ): Promise<void> {
    return this.queue.request(async () => {
      if (matchId !== undefined && matchId !== this.id) throw new Refused({ code: "wrongMatch" });
      const before = this.match;
      const action = await decide(before);
      if (action) await this.journal.append(action, by);
      if (this.queue.closed || this.match === before) return;
      const { phase, turnTeam, settings } = this.match;
      if (phase !== "aiming" || turnTeam !== before.turnTeam || settings !== before.settings)
        this.aim = undefined;
      if (action?.type === "throw") this.release();
      this.venue.matchChanged();
    });
  }

  private release(): void {
    const { venue, match } = this;
    const { clock } = venue;
    const conditions = trueConditions(match, this.journal.header);
    const runner = new ThrowRunner({ ...match, conditions }, venue.timeScale, clock);
    this.runner = runner;
    let releasedAt = clock.now();
    const sweeps = match.settings.sweeping
      ? this.sweepsFor(runner, () => releasedAt + runner.clock)
      : undefined;
    this.sweeps = sweeps;
    const sendFrame = (): void => venue.stonesMoved();

    venue.setTick(() => {
      // A stone that has waited long for the store goes on from there, and does not leap.
      if (sweeps?.waiting)
        releasedAt = Math.max(releasedAt, clock.now() - runner.clock - MAX_LEAP_MS);
      runner.runUntil(clock.now() - releasedAt, sendFrame, sweeps?.clearStep);
      if (!runner.moving) void this.settle(runner.outcome());
    });
  }

  private async settle(outcome: Outcome): Promise<void> {
    const { match, journal } = this;
    const lot = isDrawing(match) ? drawLot(journal.header.seed!, match.shot) : undefined;
    this.stop();
    await this.persist(async () => {
      await journal.settle({ type: "rest", outcome, lot });
      if (!this.queue.closed) this.venue.matchChanged();
    });
    if (journal.behind) await this.persist(() => journal.catchUp());
  }

  /** `stepDue` is when the stone's latest step was due, on the venue's clock. */
  private sweepsFor(runner: ThrowRunner, stepDue: () => number): Sweeps {
    const { match } = this;
    const { shot } = match;
    return new Sweeps(runner, {
      wanted: () => {
        const people = this.efforts.on(shot, stepDue());
        const crews = TEAMS.flatMap((team) => throughCrew(match, team, people));
        return [...crews, ...(this.helpers?.(runner) ?? [])];
      },
      afford: () =>
        this.journal.sweeps < SWEEPS_STORED.inMatch && (this.venue.affordSweep?.() ?? true),
      store: async (sweep, otherwise) => {
        const wanted = { type: "sweep", shot, ...sweep } as const;
        let tries = 0;
        await this.persist(() =>
          tries++ === 0
            ? this.journal.append(wanted)
            : this.journal.appendInstead({ ...wanted, ...otherwise }, wanted),
        );
        return this.match.lastShot!.sweeps ?? [];
      },
    });
  }

  private stop(): void {
    if (this.runner) this.venue.setTick();
    this.lastFrame = this.frame;
    this.runner?.free();
    this.runner = this.sweeps = undefined;
  }

  /** Retries `change` until it is stored or the match is closed. */
  private persist(change: () => Promise<void>): Promise<void> {
    const wanted = (): boolean => !this.queue.closed;
    return keepTrying(() => this.queue.background(change), {
      every: SAVE_AGAIN_MS,
      wanted,
      clock: this.venue.clock,
    });
  }
}
