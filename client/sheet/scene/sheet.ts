import {
  BACK_LINE_Y,
  BOARDS_Y,
  FAR_HACK_Y,
  feet,
  HACK,
  HALF_WIDTH,
  HOG_Y,
  NEAR_HOG_Y,
} from "../../../shared/curling/sheet.ts";
import type { Camera } from "./camera.ts";
import { SHEET_ENDS } from "./framing.ts";
import type { Graphics, Image, Layers } from "./layers.ts";
import { ICE_KEY, keepSize, PEBBLE_KEY, TEXTURE_SIZE, WORDMARK_KEY } from "./textures.ts";
import { COLOUR, HOUSE } from "./theme.ts";

/** The tee of the house at the thrower's end. */
export const NEAR_TEE_Y = HACK.y + FAR_HACK_Y;
const HOG_LINE_WIDTH = feet(4 / 12);
const THIN_LINE = 0.013;
/** The stripes give the eye something to measure speed by. */
const BOARDS = { width: 0.13, stripe: 0.5, stripeEvery: 2.75 } as const;
const WORDMARK = 3.4;

export function drawHouse(g: Graphics, x: number, y: number, scale = 1): void {
  for (const [radius, colour] of HOUSE) g.fillStyle(colour).fillCircle(x, y, radius * scale);
}

/** The ice and what is painted in it. */
export class Sheet {
  private readonly tiles: Image[] = [];

  constructor(layers: Layers) {
    const g = layers.sheetGraphics("sheet");
    const band = (from: number, to: number): unknown =>
      g.fillRect(-HALF_WIDTH, from, 2 * HALF_WIDTH, to - from);
    const length = SHEET_ENDS.far - SHEET_ENDS.near;

    const { add } = layers.scene;
    const ice = add.image(0, -SHEET_ENDS.far, ICE_KEY).setOrigin(0.5, 0);
    layers.onIce(ice.setDisplaySize(2 * HALF_WIDTH, length), "floor");
    const wordmark = add.image(0, -NEAR_TEE_Y / 2, WORDMARK_KEY).setDisplaySize(WORDMARK, WORDMARK);
    layers.onIce(wordmark, "floor");

    g.fillStyle(COLOUR.boards, 0.13);
    band(BACK_LINE_Y, SHEET_ENDS.far);
    drawHouse(g, 0, 0);
    drawHouse(g, 0, NEAR_TEE_Y);

    g.fillStyle(COLOUR.line, 0.75);
    for (const y of [BACK_LINE_Y, 0, NEAR_TEE_Y, NEAR_TEE_Y - BACK_LINE_Y]) {
      band(y - THIN_LINE / 2, y + THIN_LINE / 2);
    }
    g.fillRect(-THIN_LINE / 2, HACK.y, THIN_LINE, FAR_HACK_Y - HACK.y);

    g.fillStyle(COLOUR.hogLine);
    band(HOG_Y - HOG_LINE_WIDTH, HOG_Y);
    band(NEAR_HOG_Y, NEAR_HOG_Y + HOG_LINE_WIDTH);

    g.fillStyle(COLOUR.night);
    for (const x of [-0.23, 0.08]) {
      g.fillRoundedRect(x, HACK.y - 0.22, 0.15, 0.22, 0.03);
      g.fillRoundedRect(x, FAR_HACK_Y, 0.15, 0.22, 0.03);
    }

    // The boards, whose inner edges are the side lines.
    g.fillStyle(COLOUR.boards);
    band(BOARDS_Y + 0.25, SHEET_ENDS.far);
    const sides = [-HALF_WIDTH - BOARDS.width, HALF_WIDTH];
    for (const x of sides) g.fillRect(x, SHEET_ENDS.near, BOARDS.width, length);
    g.fillStyle(COLOUR.boardStripe);
    for (let y = HOG_Y + 2; y > SHEET_ENDS.near; y -= BOARDS.stripeEvery)
      for (const x of sides) g.fillRect(x, y, BOARDS.width, BOARDS.stripe);

    for (let top = SHEET_ENDS.far; top > SHEET_ENDS.near; top -= TEXTURE_SIZE.pebble) {
      for (const x of [-HALF_WIDTH, 0]) {
        const tile = add.image(x, -top, PEBBLE_KEY).setOrigin(0, 0);
        this.tiles.push(layers.onIce(tile, "pebble"));
      }
    }
  }

  /** `grain` is how much of the pebble shows, from 0 to 1. */
  draw(camera: Camera, grain: number): void {
    const size = TEXTURE_SIZE.pebble;
    for (const tile of this.tiles) {
      tile.setVisible(grain > 0 && -tile.y > camera.bottom && -tile.y - size < camera.top);
      if (tile.visible) keepSize(tile, size).setAlpha(grain);
    }
  }
}
