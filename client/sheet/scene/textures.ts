/** The pictures of stones and pebble, painted at the size at which they are shown. */
import type * as Phaser from "phaser";
import { HALF_WIDTH, STONE_RADIUS } from "../../../shared/curling/sheet.ts";
import { TEAMS, type Team } from "../../../shared/curling/stones.ts";
import type { Image } from "./layers.ts";
import { css, TEAM_COLOUR } from "./theme.ts";

type Context = CanvasRenderingContext2D;

/** The side of each square texture, in metres. A stone's leaves room for its shadow. */
export const TEXTURE_SIZE = { stone: 2.8 * STONE_RADIUS, pebble: HALF_WIDTH } as const;

export const bodyKey = (team: Team): string => `body${team}`;
export const handleKey = (team: Team): string => `handle${team}`;
export const PEBBLE_KEY = "pebble";

/** Colour aside, one team has dark granite with a pale handle, and the other the reverse. */
const LOOK = {
  1: { granite: ["#8b929d", "#5d6570", "#363c46"], handle: "#ffffff", edge: "#8d1318" },
  2: { granite: ["#f0f1f3", "#bcc1c9", "#7b828d"], handle: "#141b26", edge: "#a87800" },
} as const;

const PEBBLES_PER_TILE = 5200;

export function paintTextures(
  textures: Phaser.Textures.TextureManager,
  pixelsPerMetre: number,
): void {
  /** `draw` works in a square whose centre is the origin, and which is `span` units across. */
  function paint(key: string, pixels: number, span: number, draw: (c: Context) => void): void {
    const side = Math.max(8, Math.ceil(pixels));
    const texture = textures.exists(key)
      ? (textures.get(key) as Phaser.Textures.CanvasTexture).setSize(side, side)
      : textures.createCanvas(key, side, side)!;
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
}

/** Keeps `image` `size` metres across, whatever size its texture has been painted at since. */
export function keepSize(image: Image, size: number): Image {
  if (image.width !== image.frame.width) image.setTexture(image.texture.key);
  return image.setDisplaySize(size, size);
}

/** The part that does not turn: shadow and light stay where they are. Its radius is 1. */
function drawBody(context: Context, team: Team): void {
  const shadow = context.createRadialGradient(0.06, 0.12, 0.85, 0.06, 0.12, 1.26);
  shadow.addColorStop(0, "#0f1a2a66");
  shadow.addColorStop(1, "#0f1a2a00");
  disc(context, 0.06, 0.12, 1.26, shadow);

  const [light, middle, dark] = LOOK[team].granite;
  const granite = context.createRadialGradient(-0.25, -0.3, 0.45, 0, 0, 1);
  granite.addColorStop(0, light);
  granite.addColorStop(0.7, middle);
  granite.addColorStop(1, dark);
  disc(context, 0, 0, 1, "#2a313c");
  disc(context, 0, 0, 0.96, granite);
}

/** The part that turns: the granite's flecks, the cap and the handle. */
function drawHandle(context: Context, team: Team): void {
  for (let fleck = 0; fleck < 150; fleck++) {
    const angle = Math.random() * 2 * Math.PI;
    const reach = 0.66 + Math.random() * 0.27;
    const shade = fleck % 2 ? "#ffffff55" : "#10151c55";
    disc(context, reach * Math.cos(angle), reach * Math.sin(angle), 0.03, shade);
  }
  disc(context, 0, 0, 0.68, LOOK[team].edge);
  disc(context, 0, 0, 0.62, css(TEAM_COLOUR[team].stone));

  context.lineCap = "round";
  for (const [width, style] of [
    [0.36, "#00000038"],
    [0.24, LOOK[team].handle],
  ] as const) {
    context.lineWidth = width;
    context.strokeStyle = style;
    context.beginPath();
    context.moveTo(0, -0.3);
    context.lineTo(0, 0.44);
    context.stroke();
  }
  disc(context, 0, -0.3, 0.18, LOOK[team].handle);
}

function drawPebble(context: Context): void {
  for (let pebble = 0; pebble < PEBBLES_PER_TILE; pebble++) {
    const x = Math.random() - 0.5;
    const y = Math.random() - 0.5;
    const radius = 0.0014 + Math.random() * 0.0014;
    disc(context, x + radius * 0.6, y + radius * 0.7, radius, "#3f618f1c");
    disc(context, x, y, radius * 0.8, "#ffffff38");
  }
}

function disc(
  context: Context,
  x: number,
  y: number,
  r: number,
  fill: string | CanvasGradient,
): void {
  context.fillStyle = fill;
  context.beginPath();
  context.arc(x, y, r, 0, 2 * Math.PI);
  context.fill();
}
