/** The pictures of stones and ice. Those with fine detail are painted at the size at which they are shown. */
import type * as Phaser from "phaser";
import { HALF_WIDTH, STONE_RADIUS } from "../../../shared/curling/sheet.ts";
import { TEAMS, type Team } from "../../../shared/curling/stones.ts";
import {
  drawBody,
  drawGlare,
  drawHandle,
  drawIce,
  drawPebble,
  drawWordmark,
  type Context,
} from "./art.ts";
import type { Image } from "./layers.ts";

/** The side of each square texture, in metres. A stone's leaves room for its shadow. */
export const TEXTURE_SIZE = { stone: 2.8 * STONE_RADIUS, pebble: HALF_WIDTH } as const;

export const bodyKey = (team: Team): string => `body${team}`;
export const handleKey = (team: Team): string => `handle${team}`;
export const PEBBLE_KEY = "pebble";
export const ICE_KEY = "ice";
export const GLARE_KEY = "glare";
export const WORDMARK_KEY = "wordmark";

const LEAST_SIDE = 8;
const NEAREST: Phaser.Textures.FilterMode = 1;

/** The side in pixels of each texture that is the same at any scale. */
const FIXED_SIDES = { [ICE_KEY]: 256, [GLARE_KEY]: 256, [WORDMARK_KEY]: 512 } as const;

/** Adds every texture, blank, so that images can be made before the scale is known. */
export function addTextures(textures: Phaser.Textures.TextureManager): void {
  for (const [key, side] of Object.entries(FIXED_SIDES)) textures.createCanvas(key, side, side);
  for (const key of [...TEAMS.map(bodyKey), ...TEAMS.map(handleKey), PEBBLE_KEY])
    textures.createCanvas(key, LEAST_SIDE, LEAST_SIDE);
  // These cover much of the screen and are smooth already, and smoothing them again is slow.
  for (const key of [ICE_KEY, GLARE_KEY]) textures.get(key).setFilter(NEAREST);
}

export function paintTextures(
  textures: Phaser.Textures.TextureManager,
  pixelsPerMetre: number,
): void {
  /** `draw` works in a square whose centre is the origin, and which is `span` units across. */
  function paint(key: string, pixels: number, span: number, draw: (c: Context) => void): void {
    const side = Math.max(LEAST_SIDE, Math.ceil(pixels));
    const texture = (textures.get(key) as Phaser.Textures.CanvasTexture).setSize(side, side);
    const { context } = texture;
    context.setTransform(side / span, 0, 0, side / span, side / 2, side / 2);
    context.clearRect(-span, -span, 2 * span, 2 * span);
    draw(context);
  }

  // A little oversampling keeps a stone crisp as it turns and lands between pixels.
  const stonePixels = 1.3 * TEXTURE_SIZE.stone * pixelsPerMetre;
  const radii = TEXTURE_SIZE.stone / STONE_RADIUS;
  for (const team of TEAMS) {
    paint(bodyKey(team), stonePixels, radii, (context) => drawBody(context, team));
    paint(handleKey(team), stonePixels, radii, (context) => drawHandle(context, team));
  }
  paint(PEBBLE_KEY, TEXTURE_SIZE.pebble * pixelsPerMetre, 1, drawPebble);
  paint(ICE_KEY, FIXED_SIDES[ICE_KEY], 2, drawIce);
  paint(GLARE_KEY, FIXED_SIDES[GLARE_KEY], 2, drawGlare);
  paint(WORDMARK_KEY, FIXED_SIDES[WORDMARK_KEY], 100, drawWordmark);
}

/** Keeps `image` `size` metres across, whatever size its texture has been painted at since. */
export function keepSize(image: Image, size: number): Image {
  if (image.width !== image.frame.width) image.setTexture(image.texture.key);
  return image.setDisplaySize(size, size);
}
