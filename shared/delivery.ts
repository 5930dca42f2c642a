/** How a stone comes out of the hand. */
import type { Call, Miss } from "./record.ts";
import type { Delivery } from "./settings.ts";
import { HACK } from "./sheet.ts";

/** Standard deviations. Those of `pro` are the Digital Curling simulator's. */
export const SPREAD: Readonly<Record<Delivery, Miss>> = {
  exact: { speed: 0, line: 0 },
  pro: { speed: 0.0076, line: 0.0018 },
  club: { speed: 0.0152, line: 0.0036 },
};

/** A Gaussian miss from two numbers that are uniform from 0 up to 1, by Box–Muller. */
export function missOf(spread: Miss, first: number, second: number): Miss {
  const size = Math.sqrt(-2 * Math.log(1 - first));
  const angle = 2 * Math.PI * second;
  return {
    speed: spread.speed * size * Math.cos(angle),
    line: spread.line * size * Math.sin(angle),
  };
}

/** The call that, thrown exactly, gives the stone that came out. */
export function delivered(call: Call, miss: Miss | undefined): Call {
  if (!miss) return call;
  const [dx, dy] = [call.broom.x - HACK.x, call.broom.y - HACK.y];
  const [cos, sin] = [Math.cos(miss.line), Math.sin(miss.line)];
  const broom = { x: HACK.x + dx * cos + dy * sin, y: HACK.y + dy * cos - dx * sin };
  return { broom, speed: call.speed + miss.speed, curl: call.curl };
}
