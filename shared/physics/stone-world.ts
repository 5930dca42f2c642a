/**
 * Stones on endless ice. Rapier moves every stone and resolves every contact; this file chooses
 * the moments at which it does so.
 *
 * A plain step finds a contact up to 4 cm late, which bends a takeout by degrees, and solves a
 * frozen pair as one lump. So each step is split: Rapier runs up to the instant at which the next
 * two stones touch, resolves that pair alone in a step of 2 µs, and goes on.
 */
import { STONE_RADIUS } from "../curling/sheet.ts";
import { STEP } from "../curling/step.ts";
import type { Stone } from "../curling/stones.ts";
import type { Ice } from "../ice/conditions.ts";
import { contactTime } from "./contact-time.ts";
import { RAPIER, stepWorld } from "./rapier.ts";
import { type Motion, StoneBody } from "./stone-body.ts";

/** In seconds. */
const CONTACT_STEP = 2e-6;
/** A bound on the work in one step. A hit on a chain of 15 frozen stones needs under 200. */
const MAX_CONTACTS_PER_STEP = 1000;
/** Stones further apart than this along the sheet cannot meet within a step, in metres. */
const REACH = 2 * STONE_RADIUS + 0.1;

/** Called as two stones touch, `share` of the way through the step. */
type ContactListener = (a: StoneBody, b: StoneBody, share: number) => void;

interface NextContact {
  readonly a: StoneBody;
  readonly b: StoneBody;
  readonly time: number;
}

export class StoneWorld {
  /** In the order given, which decides ties and so keeps a throw repeatable. */
  readonly stones: StoneBody[];
  /** Those of `stones` that are moving, in the same order. Most steps have just one. */
  movers: readonly StoneBody[] = [];
  /** A lone moving stone can meet nothing before it reaches this y. */
  private frontY = -Infinity;
  private readonly world = new RAPIER.World({ x: 0, y: 0 });
  /** A copy of Rapier's time step, to spare a call into WebAssembly on every step. */
  private dt = 0;

  constructor(
    private readonly ice: Ice,
    stones: readonly Stone[],
  ) {
    const parameters = this.world.integrationParameters;
    parameters.numSolverIterations = 1;
    parameters.normalizedPredictionDistance = 0;
    parameters.maxCcdSubsteps = 0;
    this.stones = stones.map((stone) => new StoneBody(stone, this.world, ice));
  }

  get moving(): boolean {
    return this.movers.length > 0;
  }

  launch(stone: StoneBody, motion: Motion): void {
    stone.launch(motion);
    this.countMovers();
  }

  /** Advances by 1/120 s. */
  step(onContact?: ContactListener): void {
    for (const stone of this.movers) stone.curl();

    let left = STEP;
    for (let contacts = 0; contacts < MAX_CONTACTS_PER_STEP; contacts++) {
      const next = this.nextContact(left);
      if (!next) break;
      this.run(next.time);
      onContact?.(next.a, next.b, 1 - (left - next.time) / STEP);
      this.resolve(next.a, next.b);
      left = Math.max(0, left - next.time - CONTACT_STEP);
    }
    this.run(left);

    for (const stone of this.movers) {
      if (stone.speed >= this.ice.stopSpeed) continue;
      stone.halt();
      this.countMovers();
    }
  }

  remove(stone: StoneBody): void {
    stone.halt();
    this.stones.splice(this.stones.indexOf(stone), 1);
    this.countMovers();
  }

  /** Releases the WebAssembly memory, which no garbage collector would. */
  free(): void {
    this.world.free();
  }

  private countMovers(): void {
    this.movers = this.stones.filter((stone) => stone.moving);
    const resting = this.stones.filter((stone) => !stone.moving).map((stone) => stone.y);
    this.frontY = this.movers.length > 1 ? -Infinity : Math.min(...resting) - REACH;
  }

  private nextContact(within: number): NextContact | undefined {
    let next: NextContact | undefined;
    for (const a of this.movers) {
      if (a.y < this.frontY) continue;
      for (const b of this.stones) {
        if (a === b || Math.abs(a.y - b.y) > REACH) continue;
        const time = contactTime(a, b);
        if (time <= within && time < (next?.time ?? Infinity)) next = { a, b, time };
      }
    }
    return next;
  }

  private resolve(a: StoneBody, b: StoneBody): void {
    const colliders = [a.solidify(), b.solidify()];
    this.countMovers();
    this.run(CONTACT_STEP);
    for (const collider of colliders) this.world.removeCollider(collider, false);
    if (this.ice.grip > 0) for (const stone of [a, b]) stone.takeTurn();
  }

  private run(seconds: number): void {
    if (seconds === 0) return;
    const { world } = this;
    for (const stone of this.movers) stone.applyFriction();
    if (seconds !== this.dt) world.integrationParameters.dt = this.dt = seconds;
    stepWorld(world);
    for (const stone of this.movers) stone.readBack();
  }
}
