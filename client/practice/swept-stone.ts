/**
 * A practice stone that is being swept. There is no room, so this device slides it over the open ice
 * itself. Just before it meets a stone, a line or its end, the sweeping is fixed and sent, and the server's
 * outcome takes over from the same step.
 */
import { delivered } from "../../shared/curling/calls.ts";
import { distance, lineCrossed, STONE_RADIUS } from "../../shared/curling/sheet.ts";
import { MAX_STEPS, STEPS_PER_SECOND } from "../../shared/curling/step.ts";
import { idOf, type Stone } from "../../shared/curling/stones.ts";
import type { Ice } from "../../shared/ice/conditions.ts";
import {
  released,
  speedOf,
  stepped,
  stopAhead,
  type LoneStone,
} from "../../shared/ice/lone-stone.ts";
import { Brushes, type Sweep } from "../../shared/ice/sweeping.ts";
import type { Match } from "../../shared/match/match.ts";
import { paceAt } from "../../shared/match/pace.ts";
import { iceOf } from "../../shared/match/settings.ts";
import type { Swept } from "../sheet/input.ts";

/** In steps: between two changes of effort, between two looks ahead, and how far those reach. */
const STEPS = { change: 90, look: 15, ahead: 120 } as const;
const TICK_MS = 50;

export class SweptStone {
  step = 0;
  /** Resolves once the sweeping is fixed. The stone goes on as far as it safely can, until `stop`. */
  readonly swept: Promise<readonly Sweep[]>;
  private readonly ice: Ice;
  private readonly brushes: Brushes;
  private readonly releasedAt = performance.now();
  private readonly timer = setInterval(() => this.catchUp(), TICK_MS);
  private stone: LoneStone;
  private wanted = 0;
  private lastStep = MAX_STEPS;
  private fix!: (sweeps: readonly Sweep[]) => void;

  /** `match` is one whose stone has just been released. */
  constructor(private readonly match: Match) {
    const { team, call, miss } = match.lastShot!;
    this.ice = iceOf(match);
    this.stone = released(delivered(call, miss));
    this.brushes = new Brushes(team);
    this.swept = new Promise((resolve) => (this.fix = resolve));
  }

  sweep(effort: number): void {
    this.wanted = effort;
  }

  stop(): void {
    clearInterval(this.timer);
  }

  stonesAt(): Stone[] {
    this.catchUp();
    const { x, y, angle } = this.stone;
    return [...this.match.stones, { ...idOf(this.match.lastShot!), x, y, angle }];
  }

  sweptNow(): Swept {
    const { team } = this.match.lastShot!;
    const breath = this.brushes.all[0]?.breath ?? 1;
    const own = { id: 1, team, name: "", effort: this.wanted, breath, own: true };
    return { brushes: [own], stopsAt: stopAhead(this.ice, this.stone) };
  }

  private catchUp(): void {
    const rate = (STEPS_PER_SECOND * paceAt(this.match.settings, this.stone.y)) / 1000;
    const due = (performance.now() - this.releasedAt) * rate;
    for (; this.step < Math.min(due, this.lastStep); this.step++) {
      if (this.lastStep === MAX_STEPS && this.step % STEPS.look === 0) this.look();
      this.stone = stepped(this.ice, this.stone, this.brushes.advance(this.step, this.stone.y));
    }
  }

  private look(): void {
    const { step, brushes, match } = this;
    const last = brushes.sweeps.at(-1);
    const effort = Math.round(4 * this.wanted) / 4;
    if (
      effort !== (last?.sweepers[0]?.effort ?? 0) &&
      step - (last?.step ?? -Infinity) >= STEPS.change
    ) {
      const sweepers = effort > 0 ? [{ id: 1, team: match.lastShot!.team, name: "", effort }] : [];
      brushes.sweeps = [...brushes.sweeps, { step, until: MAX_STEPS, sweepers }];
    }

    let ahead = this.stone;
    for (let count = 0; count < STEPS.ahead; count++) {
      ahead = stepped(this.ice, ahead, brushes.effort);
      const meets = match.stones.some((stone) => distance(stone, ahead) < 2 * STONE_RADIUS);
      if (!meets && !lineCrossed(ahead) && speedOf(ahead) > 0) continue;
      const until = (this.lastStep = step + count);
      brushes.sweeps = brushes.sweeps.map((sweep) => ({ ...sweep, until }));
      return this.fix(brushes.sweeps);
    }
  }
}
