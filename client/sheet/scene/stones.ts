import { STONE_RADIUS } from "../../../shared/curling/sheet.ts";
import type { Stone, Team } from "../../../shared/curling/stones.ts";
import { clamp } from "../../../shared/math.ts";
import type { Camera } from "./camera.ts";
import type { Graphics, Image, Layers } from "./layers.ts";
import { bodyKey, handleKey, keepSize, TEXTURE_SIZE } from "./textures.ts";
import { COLOUR, TEAM_COLOUR } from "./theme.ts";

const FADE_MS = 220;

interface Sprite {
  readonly body: Image;
  readonly handle: Image;
  stone: Stone;
  alpha: number;
}

/** A stone as a dot. Team 2's has a dark centre, so that colour is not the only difference. */
export function drawDot(g: Graphics, team: Team, x: number, y: number, r: number): void {
  g.fillStyle(TEAM_COLOUR[team].stone).fillCircle(x, y, r);
  if (team === 2) g.fillStyle(COLOUR.night).fillCircle(x, y, r * 0.34);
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
    const present = new Set(stones.map((stone) => this.place(stone)));
    let fading = false;
    for (const sprite of this.sprites.values()) {
      sprite.alpha = present.has(sprite) ? 1 : Math.max(0, sprite.alpha - ms / FADE_MS);
      fading ||= sprite.alpha > 0 && !present.has(sprite);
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
    for (const stone of stones) {
      if (stone.y < camera.bottom || stone.y > camera.top) this.point(stone, camera);
    }
    return fading;
  }

  private place(stone: Stone): Sprite {
    const id = `${stone.team}/${stone.n}`;
    const { layers } = this;
    const sprite = this.sprites.get(id) ?? {
      body: layers.onIce(layers.scene.add.image(0, 0, bodyKey(stone.team)), "stones"),
      handle: layers.onIce(layers.scene.add.image(0, 0, handleKey(stone.team)), "handles"),
      stone,
      alpha: 1,
    };
    this.sprites.set(id, sprite);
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

function show({ body, handle, stone, alpha }: Sprite): void {
  for (const image of [body, handle]) {
    keepSize(image, TEXTURE_SIZE.stone).setPosition(stone.x, -stone.y).setAlpha(alpha);
  }
  handle.setRotation(-stone.angle);
}
