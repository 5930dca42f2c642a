import { HALF_WIDTH, STONE_RADIUS } from "../../../shared/curling/sheet.ts";
import type { Stone } from "../../../shared/curling/stones.ts";
import { GOLDEN, lerp, progress } from "../../../shared/math.ts";
import type { Graphics, Image, Layers } from "../scene/layers.ts";
import { GLARE_KEY } from "../scene/textures.ts";
import { COLOUR, TEAM_COLOUR } from "../scene/theme.ts";
import type { Camera } from "./camera.ts";

/**
 * The roof's two rows of lamps, as the ice mirrors them, in metres. A reflection goes `along` with the
 * viewer by a share of each move, which is what makes the ice look deep.
 */
const LAMPS = { x: 0.95, width: 1.3, length: 5.2, apart: 7, along: 0.45, inView: 3 } as const;
/** As seen on screen, in m/s: where streaks begin to show, and where they are at their longest. */
const RUSH = { from: 5, to: 24 } as const;
const STREAKS = { count: 14, every: 9, length: 1.7 } as const;

/** What the camera's own movement adds: lamps that slide over the ice, and the blur of speed. */
export class Light {
  private readonly lamps: Image[];
  private readonly blur: Graphics;
  private speed = 0;
  private lastY: number | undefined;

  constructor(layers: Layers) {
    this.lamps = Array.from({ length: 2 * LAMPS.inView }, () =>
      layers.onIce(
        layers.scene.add.image(0, 0, GLARE_KEY).setDisplaySize(LAMPS.width, LAMPS.length),
        "light",
      ),
    );
    this.blur = layers.sheetGraphics("light");
  }

  /** `followed` is the stone with which the camera travels, if it does. */
  draw(camera: Camera, followed: Stone | undefined, ms: number): void {
    const { top, bottom } = camera;
    this.lamps.forEach((lamp, index) => {
      const right = index % 2;
      const first = LAMPS.along * top - right * 0.4 * LAMPS.apart;
      const row = Math.floor((top + LAMPS.length / 2 - first) / LAMPS.apart) - (index >> 1);
      const y = first + row * LAMPS.apart;
      lamp.setPosition(right ? LAMPS.x : -LAMPS.x, -y).setVisible(y + LAMPS.length / 2 > bottom);
    });

    const run = followed && this.lastY !== undefined ? followed.y - this.lastY : 0;
    this.speed = followed ? lerp(this.speed, (1000 * run) / Math.max(1, ms), 0.3) : 0;
    this.lastY = followed?.y;
    this.blur.clear();
    const rush = progress(RUSH.from, RUSH.to, this.speed);
    if (followed && rush > 0) this.drawRush(camera, followed, rush);
  }

  /** Pebble drawn out into streaks, and a wake behind the stone. */
  private drawRush({ top, scale }: Camera, { team, x, y }: Stone, rush: number): void {
    const g = this.blur.lineStyle(1.3 / scale, COLOUR.boards, 0.3 * rush).beginPath();
    for (let index = 0; index < STREAKS.count; index++) {
      const across = (2 * ((index * GOLDEN) % 1) - 1) * (HALF_WIDTH - 0.1) + 0.05;
      const offset = (STREAKS.every * ((index * 5) % STREAKS.count)) / STREAKS.count;
      const from = offset + STREAKS.every * Math.floor((top - offset) / STREAKS.every);
      g.moveTo(across, from).lineTo(across, from + rush * STREAKS.length);
    }
    g.strokePath();
    g.fillStyle(TEAM_COLOUR[team].stone, 0.28);
    g.fillTriangle(x - STONE_RADIUS, y, x + STONE_RADIUS, y, x, y - 2.2 * rush);
  }
}
