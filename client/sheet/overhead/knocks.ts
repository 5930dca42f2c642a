import { lerp } from "../../../shared/math.ts";
import type { Heard, Touch } from "../listening.ts";
import type { Graphics, Layers } from "../scene/layers.ts";
import { COLOUR } from "../scene/theme.ts";
import type { Camera } from "./camera.ts";

const LASTS_MS = 440;
/** Each spark is an angle from the line along which the two stones touched, and a length. */
const SPARKS = [0, Math.PI].flatMap((side) => [
  [side - 0.6, 0.8] as const,
  [side, 1.2] as const,
  [side + 0.6, 0.8] as const,
]);

interface Knock extends Touch {
  /** The strength of the hit, from 0 to 1. It is known a frame after the contact. */
  strength: number;
  age: number;
}

/** A flash where two stones meet, as large as the hit was hard. */
export class Knocks {
  private readonly graphics: Graphics;
  private knocks: Knock[] = [];

  constructor(layers: Layers) {
    this.graphics = layers.sheetGraphics("marks");
  }

  /** Returns whether a flash is still on show. */
  draw(heard: Heard | undefined, camera: Camera, ms: number): boolean {
    if (heard) this.notice(heard);
    this.graphics.clear();
    this.knocks = this.knocks.filter((knock) => (knock.age += ms / LASTS_MS) < 1);
    for (const knock of this.knocks) this.flash(knock, 1 / camera.scale);
    return this.knocks.length > 0;
  }

  private notice({ knock, touches }: Heard): void {
    for (const each of this.knocks) each.strength ||= knock;
    for (const touch of touches) this.knocks.push({ ...touch, strength: 0, age: 0 });
  }

  private flash({ x, y, across, strength, age }: Knock, pixel: number): void {
    const g = this.graphics;
    const reach = lerp(0.16, 0.62, strength) * (1 - (1 - age) ** 3);
    g.fillStyle(COLOUR.white, (1 - age) ** 2).fillCircle(x, y, 0.05 + 0.4 * reach);
    g.lineStyle(2 * pixel, COLOUR.boards, 0.5 * (1 - age)).strokeCircle(x, y, 0.9 * reach);
    g.fillStyle(COLOUR.spark, 1 - age ** 3);
    for (const [angle, length] of SPARKS) {
      const at = (share: number, aside: number): [number, number] => [
        x + share * length * reach * Math.cos(across + angle + aside),
        y + share * length * reach * Math.sin(across + angle + aside),
      ];
      const width = 0.13 * (1 - age);
      g.fillTriangle(...at(lerp(0.1, 0.9, age), 0), ...at(1, -width), ...at(1, width));
    }
  }
}
