import {
  BACK_LINE_Y,
  BOARDS_Y,
  FAR_HACK_Y,
  feet,
  HACK,
  HALF_WIDTH,
  HOG_Y,
  NEAR_HOG_Y,
  RINGS,
} from "../../../shared/curling/sheet.ts";
import { SHEET_ENDS, type Camera } from "./camera.ts";
import type { Graphics, Image, Layers } from "./layers.ts";
import { keepSize, PEBBLE_KEY, TEXTURE_SIZE } from "./textures.ts";
import { COLOUR } from "./theme.ts";

/** The tee of the house at the thrower's end. */
export const NEAR_TEE_Y = HACK.y + FAR_HACK_Y;
const HOG_LINE_WIDTH = feet(4 / 12);
const THIN_LINE = 0.013;

export function drawHouse(g: Graphics, x: number, y: number, scale = 1): void {
  g.fillStyle(COLOUR.twelveFoot).fillCircle(x, y, RINGS.twelve * scale);
  g.fillStyle(COLOUR.ice).fillCircle(x, y, RINGS.eight * scale);
  g.fillStyle(COLOUR.fourFoot).fillCircle(x, y, RINGS.four * scale);
  g.fillStyle(COLOUR.ice).fillCircle(x, y, RINGS.button * scale);
}

/** The ice and what is painted in it. */
export class Sheet {
  private readonly tiles: Image[] = [];

  constructor(layers: Layers) {
    const g = layers.sheetGraphics("sheet");
    const band = (from: number, to: number): unknown =>
      g.fillRect(-HALF_WIDTH, from, 2 * HALF_WIDTH, to - from);
    const length = SHEET_ENDS.far - SHEET_ENDS.near;

    g.fillStyle(COLOUR.outOfPlay);
    band(SHEET_ENDS.near, SHEET_ENDS.far);
    g.fillStyle(COLOUR.ice);
    band(SHEET_ENDS.near, BACK_LINE_Y);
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
    g.fillStyle(COLOUR.faint);
    band(BOARDS_Y + 0.25, SHEET_ENDS.far);
    g.fillRect(-HALF_WIDTH - 0.04, SHEET_ENDS.near, 0.04, length);
    g.fillRect(HALF_WIDTH, SHEET_ENDS.near, 0.04, length);

    for (let top = SHEET_ENDS.far; top > SHEET_ENDS.near; top -= TEXTURE_SIZE.pebble) {
      for (const x of [-HALF_WIDTH, 0]) {
        const tile = layers.scene.add.image(x, -top, PEBBLE_KEY).setOrigin(0, 0);
        this.tiles.push(layers.onIce(tile, "pebble"));
      }
    }
  }

  draw(camera: Camera): void {
    const size = TEXTURE_SIZE.pebble;
    for (const tile of this.tiles) {
      tile.setVisible(-tile.y > camera.bottom && -tile.y - size < camera.top);
      if (tile.visible) keepSize(tile, size);
    }
  }
}
