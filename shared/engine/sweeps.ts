/**
 * Gathers the effort on one throw, and stores it before it counts. The stone never runs past a step
 * for which a sweep is on its way to the store, so it can be played again exactly from what is there.
 *
 * After a restart, new effort is taken from the last stored step on. So that this cannot change what
 * people saw, a sweep that changes nothing is stored as the stone first hits another, and just before
 * any stone stops or goes out. If the store is down the stone waits: there, or at a sweep that
 * failed, since only the store can say whether that one landed.
 */
import { dequal } from "dequal";
import { Bucket } from "../bucket.ts";
import type { Moving } from "../ice/lone-stone.ts";
import {
  crewOf,
  crewWith,
  isSettling,
  MOST_ON_STONE,
  nameless,
  type Sweep,
  type Sweeper,
} from "../ice/sweeping.ts";
import { EFFORT_LASTS_MS } from "../protocol/room.ts";
import { SWEEPS_STORED } from "./limits.ts";
import type { ThrowRunner } from "./throw-runner.ts";

/** A sweep is stamped this many steps ahead, so that the stone seldom has to wait for it. */
const LEAD = 12;
/** In wall-clock seconds: how long a stored effort lasts, and how much is left when it is renewed. */
const LEASE = { whole: 1, left: 0.35 } as const;

/** In ms: how often the computer's sweepers are asked, and effort that has lapsed is noticed. */
const GATHER_EVERY = 33;

const NAME_LENGTH = 16;
const NO_SWEEP: Sweep = { step: 0, until: 0, sweepers: [] };

/** Each sweeper's latest effort. It is kept between throws, since a sweep may arrive before its throw. */
export class Efforts {
  private shot = -1;
  private readonly asked = new Map<number, { readonly sweeper: Sweeper; readonly at: number }>();

  /** Returns whether the sweeper's effort or side has changed. */
  set(shot: number, sweeper: Sweeper, at: number): boolean {
    if (shot !== this.shot) this.asked.clear();
    this.shot = shot;
    const before = this.asked.get(sweeper.id)?.sweeper;
    this.asked.set(sweeper.id, { sweeper, at });
    return (before?.effort ?? 0) !== sweeper.effort || before?.side !== sweeper.side;
  }

  on(shot: number, now: number): Sweeper[] {
    const since = now - EFFORT_LASTS_MS;
    const fresh = shot === this.shot ? [...this.asked.values()].filter(({ at }) => at > since) : [];
    return fresh.map(({ sweeper }) => sweeper);
  }
}

interface SweepsHost {
  /** Who wants to sweep just now. */
  wanted(): readonly Sweeper[];
  /** Counts one sweep against the limits on stored sweeps. False if none is left. */
  afford(): boolean;
  /** Stores `sweep`, or `otherwise` if the store was down at the first try. Returns all the stone's sweeps. */
  store(sweep: Sweep, otherwise: Sweep): Promise<readonly Sweep[]>;
}

export class Sweeps {
  /** The step of the sweep that is on its way to the store. */
  private pending: number | undefined;
  private readonly allowance: Bucket;
  /** Effort is next gathered at this time on the runner's clock. */
  private gatherAt = 0;
  private hurried = false;
  /** As of the step before: the stones that were not about to stop, and whether any had met. */
  private running: readonly Moving[] = [];
  private hit = false;
  /** After a restart the stone first runs through its stored sweeps again. New effort is taken from this step on. */
  private readonly openFrom: number;
  /** The ids of all sweepers in the stone's stored sweeps. */
  private crew: ReadonlySet<number>;
  /** The stone waits until a sweep is stored at or after this step, which makes its run so far final. */
  private finalTo = 0;

  constructor(
    private readonly runner: ThrowRunner,
    private readonly host: SweepsHost,
  ) {
    this.openFrom = this.current.step;
    this.crew = crewOf(runner.brushes.sweeps);
    this.allowance = new Bucket(SWEEPS_STORED, () => runner.clock);
  }

  /** Whether a sweep is still being stored. */
  get waiting(): boolean {
    return this.pending !== undefined;
  }

  /** Someone's effort has changed, so it is gathered as soon as the store is free. */
  hurry(): void {
    this.hurried = true;
  }

  /**
   * Called before each step: whether the stone may go on. It uses the throw's clock, so that load on the
   * machine does not change the record.
   */
  readonly clearStep = (): boolean => {
    if (!this.isStoredSoFar()) return false;
    const { clock, steps } = this.runner;
    const due = clock >= this.gatherAt;
    if (due) this.gatherAt = clock + GATHER_EVERY;
    // Unless a player's effort has changed, wait for the last sweep to take effect, even if it is stored.
    if (!this.waiting && (this.hurried || (due && steps >= this.current.step))) this.gather();
    return true;
  };

  /** Whether the stone may go on. Stores a sweep to make the run so far final, when one is needed. */
  private isStoredSoFar(): boolean {
    const { steps, movers, contacts, brushes } = this.runner;
    const hit = contacts.length > 0;
    const changed = hit !== this.hit || this.running.some(isSettling);
    if (changed && brushes.sweeps.length < MOST_ON_STONE.sweeps - 1) this.finalTo = steps;
    this.hit = hit;
    this.running = movers.filter((stone) => !isSettling(stone));

    const { current } = this;
    if (current.step >= this.finalTo) return steps < (this.pending ?? Infinity);
    const unchanged = { ...current, step: steps, sweepers: nameless(current.sweepers) };
    if (!this.waiting) this.store(unchanged, unchanged);
    return false;
  }

  /** Stores the effort that is wanted, if it has changed or is running out. */
  private gather(): void {
    this.hurried = false;
    const { steps, rate, brushes } = this.runner;
    const { current } = this;
    if (steps < this.openFrom || this.running.length === 0 || this.allowance.left < 1) return;
    const sweepers = this.chosen();
    const lasting = current.until - steps > LEASE.left * rate;
    const same =
      sweepers.length === 0
        ? current.until <= steps
        : lasting && dequal(nameless(sweepers), nameless(current.sweepers));
    // Some places are kept for the sweeps that make the run final.
    if (same || brushes.sweeps.length >= MOST_ON_STONE.sweeps / 2) return;
    if (!this.allowance.take() || !this.host.afford()) return;
    const step = steps + LEAD;
    const until = sweepers.length > 0 ? step + Math.ceil(LEASE.whole * rate) : step;
    this.store({ step, until, sweepers }, { step, until: step, sweepers: [] });
  }

  private get current(): Sweep {
    return this.runner.brushes.sweeps.at(-1) ?? NO_SWEEP;
  }

  /** The sweepers who may sweep, up to the limit for one stone. A name is stored once, and kept short. */
  private chosen(): Sweeper[] {
    const { runner } = this;
    const willing = this.host
      .wanted()
      .flatMap((sweeper) => (sweeper.effort > 0 && runner.placed(sweeper)) || []);
    if (willing.length === 0) return [];
    const { crew } = this;
    const newcomers = willing
      .filter(({ id }) => !crew.has(id))
      .slice(0, MOST_ON_STONE.sweepers - crew.size)
      .map((each) => ({
        ...each,
        name: Array.from(each.name ?? "")
          .slice(0, NAME_LENGTH)
          .join(""),
      }));
    return [...nameless(willing.filter(({ id }) => crew.has(id))), ...newcomers].toSorted(
      (a, b) => a.id - b.id,
    );
  }

  private store(sweep: Sweep, otherwise: Sweep): void {
    this.pending = sweep.step;
    void this.host.store(sweep, otherwise).then((sweeps) => {
      this.runner.brushes.sweeps = sweeps;
      this.crew = crewWith(this.crew, sweeps.at(-1) ?? NO_SWEEP);
      this.pending = undefined;
    });
  }
}
