import {
  lineCrossed,
  NEAR_HOG_Y,
  type Point,
  STONE_RADIUS,
} from "../../../shared/curling/sheet.ts";
import type { Stone } from "../../../shared/curling/stones.ts";
import { clamp } from "../../../shared/math.ts";
import { prefersStillness } from "../../device/preferences.ts";
import type { Graphics, Image, Layers } from "../scene/layers.ts";
import { bodyKey, handleKey, keepSize, TEXTURE_SIZE } from "../scene/textures.ts";
import { COLOUR, drawDot, TEAM_COLOUR } from "../scene/theme.ts";
import type { Camera } from "./camera.ts";

/** How long a stone takes to fade, in ms: when it is cleared away, and when it runs off the sheet. */
const LEAVING = { cleared: 260, out: 620 } as const;
/** The furthest that a stone is seen to run on beyond the line, in metres. */
const RUN_OUT = 0.45;

const STILL: Point = { x: 0, y: 0 };

interface Sprite {
  readonly body: Image;
  readonly handle: Image;
  stone: Stone;
  /** The stone's velocity as last seen, in metres per ms. */
  velocity: Point;
  /** From 0 while the stone is in play, to 1 when it has gone. */
  gone: number;
}

/** The stones, the rings around counters, and a pointer at the edge for each stone out of view. */
export class Stones {
  private readonly sprites = new Map<string, Sprite>();
  private readonly marks: Graphics;
  private readonly rings: Graphics;

  constructor(private readonly layers: Layers) {
    this.marks = layers.screenGraphics();
    // Under the stones, or a ring would hide a stone that touches its own.
    this.rings = layers.sheetGraphics("aim");
  }

  /** Returns whether a stone that has gone is still fading. */
  draw(stones: readonly Stone[], counters: readonly Stone[], camera: Camera, ms: number): boolean {
    const present = new Set(stones.map((stone) => this.place(stone, ms)));
    let fading = false;
    for (const sprite of this.sprites.values()) {
      const time = sprite.velocity.x || sprite.velocity.y ? LEAVING.out : LEAVING.cleared;
      // The stone in the hack has no number, and makes way at once for the one that is thrown.
      const step = sprite.stone.n === 0 ? 1 : ms / time;
      sprite.gone = present.has(sprite) ? 0 : Math.min(1, sprite.gone + step);
      fading ||= sprite.gone < 1 && !present.has(sprite);
      show(sprite);
    }

    const pixel = 1 / camera.scale;
    this.rings.clear();
    for (const { team, x, y } of counters) {
      this.rings.lineStyle(4.5 * pixel, COLOUR.white);
      this.rings.strokeCircle(x, y, STONE_RADIUS + 3.5 * pixel);
      this.rings.lineStyle(2 * pixel, TEAM_COLOUR[team].trail);
      this.rings.strokeCircle(x, y, STONE_RADIUS + 3.5 * pixel);
    }

    this.marks.clear();
    // Over the thrower's own house, pointers would pass for stones.
    for (const stone of stones.some(({ y }) => y < NEAR_HOG_Y + 8 && y > camera.bottom)
      ? []
      : stones) {
      if (stone.y < camera.bottom || stone.y > camera.top) this.point(stone, camera);
    }
    return fading;
  }

  private place(stone: Stone, ms: number): Sprite {
    const id = `${stone.team}/${stone.n}`;
    const { layers } = this;
    const sprite = this.sprites.get(id) ?? {
      body: layers.onIce(layers.scene.add.image(0, 0, bodyKey(stone.team)), "stones"),
      handle: layers.onIce(layers.scene.add.image(0, 0, handleKey(stone.team)), "handles"),
      stone,
      velocity: STILL,
      gone: 0,
    };
    this.sprites.set(id, sprite);
    const [dx, dy] = [stone.x - sprite.stone.x, stone.y - sprite.stone.y];
    // Only a stone that is at a line can be on its way out.
    const atLine = lineCrossed({ x: stone.x + 2 * dx, y: stone.y + 2 * dy }) !== undefined;
    if (!atLine) sprite.velocity = STILL;
    else if (ms > 0 && (dx || dy)) sprite.velocity = { x: dx / ms, y: dy / ms };
    sprite.stone = stone;
    return sprite;
  }

  private point(stone: Stone, camera: Camera): void {
    const { rect } = camera;
    const { x, y } = camera.toScreen(stone);
    const tip = clamp(y, rect.y + 3, rect.y + rect.height - 3);
    const base = tip + (stone.y > camera.top ? 13 : -13);
    this.marks.fillStyle(TEAM_COLOUR[stone.team].stone).lineStyle(1.2, COLOUR.night);
    this.marks.fillTriangle(x, tip, x - 8, base, x + 8, base);
    this.marks.strokeTriangle(x, tip, x - 8, base, x + 8, base);
    drawDot(this.marks, stone.team, x, (tip + 2 * base) / 3, 3.6);
  }
}

/** A stone that has gone out coasts to a stop, and sinks as it fades. */
function show({ body, handle, stone, velocity, gone }: Sprite): void {
  body.visible = handle.visible = gone < 1;
  if (gone === 1) return;
  const eased = prefersStillness() ? 0 : 1 - (1 - gone) ** 3;
  const run = eased * Math.min(LEAVING.out / 3, RUN_OUT / Math.hypot(velocity.x, velocity.y));
  for (const image of [body, handle]) {
    keepSize(image, TEXTURE_SIZE.stone * (1 - 0.3 * eased * gone))
      .setPosition(stone.x + velocity.x * run, -stone.y - velocity.y * run)
      .setAlpha(1 - gone * gone);
  }
  handle.setRotation(-stone.angle);
}
