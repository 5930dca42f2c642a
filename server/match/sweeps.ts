/**
 * Gathers the effort on one stone, and stores it before it counts. The stone never runs past a step
 * for which a sweep is on its way to the store, so it can be played again exactly from what is there.
 *
 * After a restart, new effort is taken from the last stored step on. So that this cannot change what
 * people saw, a sweep that changes nothing is stored as the stone first hits another, and just before
 * it stops or goes out. If the store is down the stone waits there.
 */
import { isDeepStrictEqual } from "node:util";
import { lineCrossed } from "../../shared/curling/sheet.ts";
import { MAX_SWEEPERS } from "../../shared/curling/teams.ts";
import { speedOf } from "../../shared/ice/lone-stone.ts";
import { maySweep, type Sweep, type Sweeper } from "../../shared/ice/sweeping.ts";
import { EFFORT_LASTS_MS } from "../../shared/protocol/room.ts";
import { SWEEPS_STORED } from "../process/limits.ts";
import { fullBucket } from "../process/share.ts";
import type { ThrowRunner } from "./throw-runner.ts";

/** A sweep is stamped this many steps ahead, so that the stone seldom has to wait for it. */
const LEAD = 12;
/** In seconds of the wall clock: how long a stored effort holds, and what is left of that when it is renewed. */
const LEASE = { whole: 1, left: 0.35 } as const;
/** A stone is settling below this speed in m/s, or this many seconds from a line. */
const SETTLING = { speed: 0.1, ahead: 0.25 } as const;

/** The latest that each sweeper has asked for. It outlasts a throw, since a sweep may overtake its stone. */
export class Efforts {
  private shot = -1;
  private readonly asked = new Map<number, Sweeper & { readonly at: number }>();

  set(shot: number, sweeper: Sweeper): void {
    if (shot !== this.shot) this.asked.clear();
    this.shot = shot;
    this.asked.set(sweeper.id, { ...sweeper, at: performance.now() });
  }

  on(shot: number): Sweeper[] {
    const since = performance.now() - EFFORT_LASTS_MS;
    const fresh = shot === this.shot ? [...this.asked.values()].filter(({ at }) => at > since) : [];
    return fresh.map(({ at: _at, ...sweeper }) => sweeper);
  }
}

export interface SweepsHost {
  /** Who wants to sweep just now. */
  wanted(): readonly Sweeper[];
  /** Takes one from whatever limits the sweeps that are stored. */
  afford(): boolean;
  /** Stores `sweep`, or if the store was down for that, `otherwise`. Gives all of the stone's sweeps. */
  store(sweep: Sweep, otherwise: Sweep): Promise<readonly Sweep[]>;
}

export class Sweeps {
  /** The step of the sweep that is on its way to the store. */
  private pending: number | undefined;
  private readonly allowance = fullBucket(SWEEPS_STORED.burst, SWEEPS_STORED.perSecond);
  private settling = false;
  private hit = false;
  /** The stone's run up to this step has to be made final before it goes on. */
  private owed: number | undefined;

  constructor(
    private readonly runner: ThrowRunner,
    private readonly host: SweepsHost,
  ) {}

  /** For the store. */
  get waiting(): boolean {
    return this.pending !== undefined;
  }

  /** Once for each tick. */
  gather(): void {
    const { steps, thrown, rate } = this.runner;
    const { current } = this;
    if (this.pending !== undefined || this.settling || steps < current.step) return;
    const sweepers = this.host
      .wanted()
      .filter(({ team, effort }) => effort > 0 && maySweep(team, thrown.team, thrown.y))
      .toSorted((a, b) => b.effort - a.effort)
      .slice(0, MAX_SWEEPERS)
      .toSorted((a, b) => a.id - b.id);
    const lasting = current.until - steps > LEASE.left * rate;
    const same =
      sweepers.length === 0
        ? current.until <= steps
        : lasting && isDeepStrictEqual(sweepers, current.sweepers);
    if (same || !this.allowance.tryRemoveTokens(1) || !this.host.afford()) return;
    const step = steps + LEAD;
    const until = sweepers.length > 0 ? step + Math.ceil(LEASE.whole * rate) : step;
    this.store({ step, until, sweepers }, { step, until: step, sweepers: [] });
  }

  /** Before each step. */
  readonly mayStep = (): boolean => {
    const { steps, thrown, contacts } = this.runner;
    const ahead = {
      x: thrown.x + SETTLING.ahead * thrown.vx,
      y: thrown.y + SETTLING.ahead * thrown.vy,
    };
    const settling = speedOf(thrown) < SETTLING.speed || lineCrossed(ahead) !== undefined;
    if ((settling && !this.settling) || (contacts.length > 0 && !this.hit)) this.owed = steps;
    this.settling = settling;
    this.hit = contacts.length > 0;

    if (this.owed !== undefined && this.current.step >= this.owed) this.owed = undefined;
    if (this.owed === undefined) return steps < (this.pending ?? Infinity);
    const unchanged = { ...this.current, step: steps };
    if (this.pending === undefined) this.store(unchanged, unchanged);
    return false;
  };

  private get current(): Sweep {
    return this.runner.brushes.sweeps.at(-1) ?? { step: 0, until: 0, sweepers: [] };
  }

  private store(sweep: Sweep, otherwise: Sweep): void {
    this.pending = sweep.step;
    void this.host.store(sweep, otherwise).then((sweeps) => {
      this.runner.brushes.sweeps = sweeps;
      this.pending = undefined;
    });
  }
}
