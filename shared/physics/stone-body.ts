import { STONE_MASS, STONE_RADIUS } from "../curling/sheet.ts";
import type { Stone, Team } from "../curling/stones.ts";
import { handWith, type Ice, RESTITUTION, SPIN_DAMPING_SHARE } from "../ice/conditions.ts";
import { dampingAt, turnInStep, UNSWEPT } from "../ice/motion.ts";
import { TURN } from "../math.ts";
import { RAPIER, setVelocity } from "./rapier.ts";

export interface Motion {
  readonly vx: number;
  readonly vy: number;
  /** In rad/s, counterclockwise. */
  readonly spin: number;
}

/** Colliders are this much larger than stones, so that Rapier sees touching stones overlap. */
const SKIN = 20e-6;
const INERTIA = (STONE_MASS * STONE_RADIUS ** 2) / 2;

/** Reused for every call out of WebAssembly. */
const vector = { x: 0, y: 0 };

/**
 * One stone, with a copy of its Rapier body's position and velocity. A stone at rest has no body,
 * so it costs nothing and cannot creep.
 */
export class StoneBody implements Stone {
  readonly team: Team;
  readonly n: number;
  // These start as numbers, so that V8 changes them in place and allocates nothing at each step.
  x = 0;
  y = 0;
  angle = 0;
  vx = 0;
  vy = 0;
  brushing = UNSWEPT;
  /** 1 counterclockwise, −1 clockwise, 0 without spin. */
  private hand = 0;
  private body: RAPIER.RigidBody | undefined;

  constructor(
    stone: Stone,
    private readonly world: RAPIER.World,
    private readonly ice: Ice,
  ) {
    ({ team: this.team, n: this.n, x: this.x, y: this.y, angle: this.angle } = stone);
  }

  get moving(): boolean {
    return this.body !== undefined;
  }

  get speed(): number {
    return Math.sqrt(this.vx * this.vx + this.vy * this.vy);
  }

  launch({ vx, vy, spin }: Motion): void {
    const body = this.wake();
    body.setLinvel({ x: vx, y: vy }, false);
    body.setAngvel(spin, false);
    this.hand = Math.sign(spin);
    this.readBack();
  }

  halt(): void {
    if (this.body) this.world.removeRigidBody(this.body);
    this.body = undefined;
    this.vx = this.vy = this.hand = 0;
    this.brushing = UNSWEPT;
  }

  /** Turns the heading by one step's worth of curl. */
  curl(): void {
    if (this.hand === 0) return;
    const turn = turnInStep(this.ice, this.speed, this.hand, this.brushing, this);
    const cos = Math.cos(turn);
    const sin = Math.sin(turn);
    const { vx, vy } = this;
    this.vx = vx * cos - vy * sin;
    this.vy = vx * sin + vy * cos;
    setVelocity(this.world, this.body!.handle, this.vx, this.vy);
  }

  applyFriction(): void {
    const damping = dampingAt(
      this.ice,
      Math.max(this.speed, this.ice.stopSpeed),
      this.brushing,
      this,
    );
    this.body?.setLinearDamping(damping);
    if (this.hand !== 0) this.body?.setAngularDamping(damping * SPIN_DAMPING_SHARE);
  }

  /** Gives the stone a collider, which the caller removes once the contact is resolved. */
  solidify(): RAPIER.Collider {
    const shape = RAPIER.ColliderDesc.ball(STONE_RADIUS + SKIN)
      .setDensity(0)
      // Rapier bounds friction by the impulse that stops the stones closing, and adds the bounce afterwards.
      .setFriction(this.ice.grip * (1 + RESTITUTION))
      .setRestitution(RESTITUTION);
    return this.world.createCollider(shape, this.wake());
  }

  /** After a contact on ice where stones grip each other, makes the stone curl with its new spin. */
  takeTurn(): void {
    this.hand = handWith(this.body!.angvel());
    if (this.hand === 0) this.body!.setAngvel(0, false);
  }

  /** Copies what Rapier has done to the body. */
  readBack(): void {
    if (!this.body) return;
    ({ x: this.x, y: this.y } = this.body.translation(vector));
    ({ x: this.vx, y: this.vy } = this.body.linvel(vector));
    if (this.hand === 0) return;
    const wrapped = this.body.rotation();
    this.angle = wrapped + TURN * Math.round((this.angle - wrapped) / TURN);
  }

  private wake(): RAPIER.RigidBody {
    this.body ??= this.world.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic()
        .setTranslation(this.x, this.y)
        .setRotation(this.angle)
        .setAdditionalMassProperties(STONE_MASS, { x: 0, y: 0 }, INERTIA)
        // A slow stone is not a stopped one.
        .setCanSleep(false),
    );
    return this.body;
  }
}
