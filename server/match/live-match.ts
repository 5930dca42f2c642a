import { setTimeout as sleep } from "node:timers/promises";
import { otherTeam } from "../../shared/curling/stones.ts";
import type { Conditions } from "../../shared/ice/conditions.ts";
import type { Sweeper } from "../../shared/ice/sweeping.ts";
import type { Action } from "../../shared/match/actions.ts";
import { isDrawing } from "../../shared/match/button-draw.ts";
import type { Match } from "../../shared/match/match.ts";
import { drawLot } from "../../shared/match/misses.ts";
import { objection } from "../../shared/match/objections.ts";
import { revealedConditions, trueConditions } from "../../shared/match/true-ice.ts";
import { clamp, round } from "../../shared/math.ts";
import { Refused } from "../../shared/problems.ts";
import type { Messages } from "../../shared/protocol/messages.ts";
import { actsFor, reservedSeat, type Seat } from "../../shared/protocol/room.ts";
import type { EndRecord, Moment } from "../../shared/record/timeline.ts";
import { SWEEPS_STORED } from "../process/limits.ts";
import { throwsPlayed } from "../process/metrics.ts";
import { ChangeQueue } from "./change-queue.ts";
import { createRematch } from "./create.ts";
import type { Journal, Tinkerer } from "./journal.ts";
import { changesNothing, type Move, type Mover, MOVES } from "./moves.ts";
import { Efforts, Sweeps } from "./sweeps.ts";
import { ThrowRunner } from "./throw-runner.ts";

/** What a match needs from wherever it is played, which is usually a room. */
export interface Venue {
  readonly timeScale: number;
  readonly paused: boolean;
  /** Calls `tick` 120 times a second, until it is given nothing. */
  setTick(tick?: () => void): void;
  /** Takes one from its limit on sweeps that are stored, if it has one. */
  affordSweep?(): boolean;
  matchChanged(): void;
  /** Between two changes, the stones have moved far enough for another frame. */
  stonesMoved(): void;
  /** What is in memory can no longer be trusted, and has to be loaded again. */
  reload(cause: unknown): void;
}

type Decided = Action | undefined | void;
const SAVE_AGAIN_MS = 1000;
const MAX_LEAP_MS = 100;

/** A match being played: takes what players do, stores it, and plays it out. */
export class LiveMatch {
  /** While stones move. */
  runner: ThrowRunner | undefined;
  /** Sweepers of the computer's own, for the stone that is moving. */
  helpers: ((runner: ThrowRunner) => readonly Sweeper[]) | undefined;
  private readonly efforts = new Efforts();
  private readonly queue = new ChangeQueue((cause) => this.venue.reload(cause));
  private saveTimer: NodeJS.Timeout | undefined;

  constructor(
    private journal: Journal,
    private readonly venue: Venue,
  ) {}

  get id(): string {
    return this.journal.header.id;
  }

  get match(): Match {
    return this.journal.match;
  }

  /** Of unknown ice, once they may be told. */
  get revealed(): Conditions | undefined {
    return revealedConditions(this.match, this.journal.header.seed);
  }

  /** Of the latest ends. */
  get moments(): readonly Moment[] {
    return this.journal.moments;
  }

  /** When the latest action was stored, in ms since 1970. */
  get changedAt(): number {
    return this.journal.changedAt;
  }

  /** Whether something still waits for the store. */
  get behind(): boolean {
    return this.journal.behind;
  }

  /** Goes on from what is stored. A throw that was under way is played again from the hack. */
  resume(): void {
    this.journal.announce();
    if (this.match.phase === "sliding") this.release();
    this.venue.matchChanged();
  }

  close(): Promise<void> {
    clearTimeout(this.saveTimer);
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
        { ...mover, seat, match, seed: this.journal.header.seed! },
        message,
      );
      if (objection(match, action)) return action;
      mover.permit?.(action);
      return changesNothing(match, action) ? undefined : action;
    };
    return this.act(matchId, decide, mover.ownsRoom ? "owner" : "anyone");
  }

  /** One that comes too late is no fault, so it is dropped without a word. */
  sweep(
    { id, name, seat }: Mover & { readonly id: number },
    { shot, effort }: Messages["sweep"],
  ): void {
    const { settings, turnTeam } = this.match;
    if (shot !== this.match.shot) return;
    if (!settings.sweeping) throw new Refused({ code: "noSweeping" });
    const team = [turnTeam, otherTeam(turnTeam)].find((each) =>
      actsFor(seat as Seat, each, settings),
    );
    if (!team) throw new Refused({ code: "watcherSweep" });
    if (team !== turnTeam && isDrawing(this.match)) return;
    this.efforts.set(shot, { id, team, name, effort: clamp(round(effort, 2), 0, 1) });
  }

  /**
   * Once earlier changes are done, stores and applies the action that `decide` gives, if it gives
   * one. A failure of any kind is `Refused`, as is a `matchId` that is no longer this one's.
   */
  act(
    matchId: string | undefined,
    decide: (match: Match) => Decided | Promise<Decided>,
    by: Tinkerer = "anyone",
  ): Promise<void> {
    return this.queue.request(async () => {
      if (matchId !== undefined && matchId !== this.id) throw new Refused({ code: "wrongMatch" });
      const before = this.match;
      const action = await decide(before);
      if (action) await this.journal.append(action, by);
      if (this.queue.closed || this.match === before) return;
      if (action?.type === "throw") this.release();
      this.venue.matchChanged();
    });
  }

  /** Only from within `act`. */
  async startRematch(): Promise<void> {
    this.journal = await createRematch(this.journal);
  }

  markSeated(): void {
    this.inBackground(() => this.journal.markSeated());
  }

  private release(): void {
    const { venue, match } = this;
    const conditions = trueConditions(match, this.journal.header.seed);
    const runner = (this.runner = new ThrowRunner({ ...match, conditions }, venue.timeScale));
    const sweeps = match.settings.sweeping ? this.sweepsFor(runner) : undefined;
    let releasedAt = performance.now();
    const sendFrame = (): void => venue.stonesMoved();
    venue.setTick(() => {
      sweeps?.gather();
      // A stone that has waited long for the store goes on from there, and does not leap.
      if (sweeps?.waiting)
        releasedAt = Math.max(releasedAt, performance.now() - runner.clock - MAX_LEAP_MS);
      runner.runUntil(performance.now() - releasedAt, sendFrame, sweeps?.clearStep);
      if (runner.moving) return;
      const outcome = runner.outcome();
      this.stop();
      throwsPlayed.inc();
      this.inBackground(async () => {
        const lot = isDrawing(match) ? drawLot(this.journal.header.seed!, match.shot) : undefined;
        await this.journal.settle({ type: "rest", outcome, lot });
        if (!this.queue.closed) venue.matchChanged();
      });
    });
  }

  private sweepsFor(runner: ThrowRunner): Sweeps {
    const { shot } = this.match;
    return new Sweeps(runner, {
      wanted: () => [...this.efforts.on(shot), ...(this.helpers?.(runner) ?? [])],
      afford: () =>
        this.journal.sweeps < SWEEPS_STORED.inMatch && (this.venue.affordSweep?.() ?? true),
      store: async (sweep, otherwise) => {
        const wanted = { type: "sweep", shot, ...sweep } as const;
        let write = (): Promise<void> => this.journal.append(wanted);
        while (!this.queue.closed && !(await this.queue.background(write))) {
          write = () => this.journal.appendInstead({ ...wanted, ...otherwise }, wanted);
          await sleep(SAVE_AGAIN_MS);
        }
        return this.match.lastShot!.sweeps ?? [];
      },
    });
  }

  private stop(): void {
    if (this.runner) this.venue.setTick();
    this.runner?.free();
    this.runner = undefined;
  }

  private inBackground(work: () => Promise<void>): void {
    void this.queue.background(work).then(() => {
      clearTimeout(this.saveTimer);
      if (!this.journal.behind || this.queue.closed) return;
      const again = (): void => this.inBackground(() => this.journal.catchUp());
      this.saveTimer = setTimeout(again, SAVE_AGAIN_MS);
    });
  }
}
