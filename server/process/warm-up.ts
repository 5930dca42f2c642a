import { CLASSIC_ICE } from "../../shared/ice/conditions.ts";
import { simulate } from "../../shared/physics/slide.ts";

const THROWS = 4;

/** Plays a few takeouts, so that the first real throw does not stutter while code compiles. */
export function warmUp(): void {
  const target = { team: 2, n: 1, x: 0.3, y: 0, angle: 0 } as const;
  const call = { broom: { x: 0, y: 0 }, speed: CLASSIC_ICE.speeds.normal, curl: "cw" } as const;
  for (let count = 0; count < THROWS; count++)
    simulate(CLASSIC_ICE, [target], { team: 1, n: 1 }, call);
}
