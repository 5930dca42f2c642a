/** The yardstick: one draw beside 15 resting stones, by a plain `world.step()` with Rapier's defaults. */
import * as RAPIER from "@dimforge/rapier2d-compat";
import { GRAVITY, HACK, STONE_MASS, STONE_RADIUS } from "../../shared/curling/sheet.ts";
import { STEP } from "../../shared/curling/step.ts";
import {
  CLASSIC_ICE,
  RELEASE_SPIN,
  RESTITUTION,
  SPIN_DAMPING_SHARE,
} from "../../shared/ice/conditions.ts";
import { SPEED_TABLE } from "../../shared/weights.ts";
import { cpuTime, median } from "../statistics.ts";

await RAPIER.init();

function plainDraw(): void {
  const world = new RAPIER.World({ x: 0, y: 0 });
  world.timestep = STEP;
  const add = (x: number, y: number): RAPIER.RigidBody => {
    const body = world.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(x, y));
    world.createCollider(
      RAPIER.ColliderDesc.ball(STONE_RADIUS)
        .setMass(STONE_MASS)
        .setFriction(0)
        .setRestitution(RESTITUTION),
      body,
    );
    return body;
  };
  for (let index = 0; index < 15; index++)
    add(-0.6 - 0.5 * (index % 3), -1 + 0.5 * Math.floor(index / 3));
  const stone = add(HACK.x, HACK.y);
  stone.setLinvel({ x: 0, y: SPEED_TABLE["7"] }, true);
  stone.setAngvel(-RELEASE_SPIN, true);

  for (;;) {
    const { x, y } = stone.linvel();
    const speed = Math.hypot(x, y);
    if (speed < CLASSIC_ICE.stopSpeed) break;
    const turn = -CLASSIC_ICE.curl(speed, -1) * STEP;
    stone.setLinvel(
      { x: x * Math.cos(turn) - y * Math.sin(turn), y: x * Math.sin(turn) + y * Math.cos(turn) },
      true,
    );
    const damping = (CLASSIC_ICE.friction(speed) * GRAVITY) / speed;
    stone.setLinearDamping(damping);
    stone.setAngularDamping(damping * SPIN_DAMPING_SHARE);
    world.step();
  }
  world.free();
}

/** Prints the median CPU time of 60 draws, after 30 to warm up, in ms. */
console.log(median(Array.from({ length: 90 }, () => cpuTime(plainDraw)).slice(30)));
