/** Pictures that are painted once and then stamped. */
import { smooth } from "../../../../shared/math.ts";
import { seeded } from "../../../../shared/random.ts";
import { type Context, disc } from "../../scene/art.ts";

const sprites = new Map<string, HTMLCanvasElement>();

/** Drops the sprites, after a phone has wiped its canvases or to free memory. */
export const forgetSprites = (): void => sprites.clear();

export function sprite(
  key: string,
  width: number,
  height: number,
  paint: (context: Context) => void,
): HTMLCanvasElement {
  if (!sprites.has(key)) {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    paint(canvas.getContext("2d")!);
    sprites.set(key, canvas);
  }
  return sprites.get(key)!;
}

/** `colour` is red, green and blue. */
export const glow = (colour: string): HTMLCanvasElement =>
  sprite(colour, 64, 64, (context) => {
    const fading = context.createRadialGradient(32, 32, 0, 32, 32, 32);
    for (let step = 0; step <= 8; step++)
      fading.addColorStop(step / 8, `rgba(${colour}, ${1 - smooth(0, 8, step)})`);
    disc(context, 32, 32, 32, fading);
  });

/** Dark and light specks on nothing, for pebble and for granite. */
export const specks = (
  key: string,
  side: number,
  count: number,
  dark: string,
  light: string,
): HTMLCanvasElement =>
  sprite(key, side, side, (context) => {
    const random = seeded(count);
    for (let speck = 0; speck < count; speck++) {
      const [x, y, radius] = [side * random(), side * random(), 0.7 + 0.9 * random()];
      disc(context, x + 0.6 * radius, y + radius, radius, dark);
      disc(context, x, y, 0.85 * radius, light);
    }
  });
