/** Granite, with height: a rounded body, its striking band, and a handle that turns. */
import { HOG_Y, STONE_RADIUS } from "../../../../shared/curling/sheet.ts";
import type { Stone } from "../../../../shared/curling/stones.ts";
import { progress, TURN } from "../../../../shared/math.ts";
import { css, TEAM_COLOUR } from "../../scene/theme.ts";
import type { Fill, Pen } from "./pen.ts";
import { specks, sprite } from "./sprites.ts";

/** As overhead, one team has dark granite and the other pale, so that colour is not all that differs. */
const LOOKS = {
  1: {
    lit: "#b4bac4",
    body: "#737b87",
    dark: "#333944",
    band: "#969da8",
    edge: "#8d1318",
    grip: "#ffffff",
  },
  2: {
    lit: "#ffffff",
    body: "#c3c7ce",
    dark: "#69707b",
    band: "#e2e4e8",
    edge: "#a87800",
    grip: "#141b26",
  },
} as const;
/** Heights, in radii. */
const HIGH = { top: 0.8, handle: 1.2 } as const;
/** The number of viewing angles for which the body is painted, and its square's side in radii and pixels. */
const BODY = { angles: 20, span: 3, pixels: 192 } as const;

/** The body does not change as it turns. `flat` is the sine of the angle from which it is seen. */
function bodyOf({ team }: Stone, flat: number): HTMLCanvasElement {
  const { span, pixels, angles } = BODY;
  const step = Math.round(flat * angles);
  return sprite(`stone ${team} ${step}`, pixels, pixels, (context) => {
    const [look, sin] = [LOOKS[team], step / angles];
    const cos = Math.sqrt(1 - sin * sin);
    context.setTransform(pixels / span, 0, 0, pixels / span, pixels / 2, pixels / 2);
    function slice(z: number, radius: number, fill: Fill): void {
      context.beginPath();
      context.ellipse(0, -z * cos, radius, radius * sin, 0, 0, TURN);
      context.fillStyle = fill;
      context.fill();
    }
    const shades = (...colours: string[]): CanvasGradient => {
      const across = context.createLinearGradient(-1, 0, 1, 0);
      colours.forEach((colour, at) => across.addColorStop([0, 0.28, 0.7, 1][at]!, colour));
      return across;
    };
    const under = shades(look.dark, look.body, look.dark, look.dark);
    const band = shades(look.body, look.band, look.body, look.dark);
    const upper = shades(look.body, look.lit, look.body, look.dark);
    for (let share = 0; share <= 1; share += 1 / 30) {
      const radius = 0.7 + 0.3 * Math.sqrt(1 - Math.abs(2 * share - 1) ** 2.6);
      const seam = Math.abs(share - 0.6) < 0.02;
      slice(share * HIGH.top, radius, share < 0.3 || seam ? under : share < 0.6 ? band : upper);
    }
    context.globalCompositeOperation = "source-atop";
    context.drawImage(specks("granite", 192, 2600, "#10151c38", "#ffffff40"), -1.5, -1.5, 3, 3);
    context.globalCompositeOperation = "source-over";
    slice(HIGH.top, 0.74, look.edge);
    slice(HIGH.top + 0.07, 0.73, look.edge);
    slice(HIGH.top + 0.12, 0.7, css(TEAM_COLOUR[team].stone));
    context.beginPath();
    context.ellipse(0, -(HIGH.top + 0.12) * cos, 0.56, 0.56 * sin, 0, 2.2, 3.9);
    Object.assign(context, {
      strokeStyle: "#ffffff99",
      lineWidth: 0.07,
      lineCap: "round",
    }).stroke();
  });
}

/**
 * A stone's drawn radius, in pixels. It is enlarged on the way, to stand out between the curlers, and
 * true to scale where stones meet.
 */
const radiusOf = ({ lens }: Pen, { y }: Stone, scale: number): number =>
  STONE_RADIUS * scale * (1 + 0.28 * lens.cos * progress(HOG_Y - 1, HOG_Y - 5, y));

export function paintStone(pen: Pen, stone: Stone): void {
  const { context, lens } = pen;
  const at = lens.see(stone.x, stone.y);
  const radius = Math.max(radiusOf(pen, stone, at.scale), 4.2);
  const flat = pen.flatness(at);
  const side = BODY.span * radius;
  context.drawImage(bodyOf(stone, flat), at.x - side / 2, at.y - side / 2, side, side);
  if (radius < 5) return;

  const upright = Math.sqrt(1 - flat * flat);
  const [across, along] = [-Math.sin(stone.angle), Math.cos(stone.angle)];
  const via = (forward: number, z: number): void =>
    context.lineTo(
      at.x + radius * forward * across,
      at.y - radius * (forward * along * flat + z * upright),
    );
  context.beginPath();
  via(0.36, HIGH.top + 0.16);
  via(0.3, HIGH.handle);
  via(-0.46, HIGH.handle);
  context.strokeStyle = LOOKS[stone.team].edge;
  context.lineWidth = 0.34 * radius;
  context.stroke();
  context.strokeStyle = LOOKS[stone.team].grip;
  context.lineWidth = 0.22 * radius;
  context.stroke();
}

/** The shadow under a stone, and its likeness in the ice. */
export function paintUnderStone(pen: Pen, stone: Stone): void {
  const { context } = pen;
  const at = pen.lens.see(stone.x, stone.y);
  const radius = radiusOf(pen, stone, at.scale);
  if (radius < 4) return;
  if (pen.detail > 1) {
    const [opacity, side] = [context.globalAlpha, BODY.span * radius];
    context.globalAlpha = 0.22 * opacity;
    pen.within(at, 1, -1);
    context.drawImage(bodyOf(stone, pen.flatness(at) / 2), -side / 2, -side / 2, side, side);
    pen.reset();
    context.globalAlpha = opacity;
  }
  pen.shadow(at, (1.9 * radius) / at.scale, 1);
}
