/** How stones and ice are painted. It needs only a canvas, so a shared picture looks like the game. */
import type { Team } from "../../../shared/curling/stones.ts";
import { smooth, TURN } from "../../../shared/math.ts";
import { COLOUR, css, FONT, TEAM_COLOUR } from "./theme.ts";

export type Context = CanvasRenderingContext2D;

/** Colour aside, one team has dark granite with a pale handle, and the other the reverse. */
const LOOK = {
  1: { granite: ["#8b929d", "#5d6570", "#363c46"], handle: "#ffffff", edge: "#8d1318" },
  2: { granite: ["#f0f1f3", "#bcc1c9", "#7b828d"], handle: "#141b26", edge: "#a87800" },
} as const;

const ICE = [
  [0, "#b9cce4"],
  [0.025, "#d3e0f0"],
  [0.14, "#e2ebf6"],
  [0.5, "#eef4fb"],
] as const;

const PEBBLES_PER_TILE = 5200;

/** The part that does not turn: shadow and light stay where they are. Its radius is 1. */
export function drawBody(context: Context, team: Team): void {
  const shadow = context.createRadialGradient(0.1, 0.17, 0.8, 0.1, 0.17, 1.22);
  shadow.addColorStop(0, "#0f1a2a88");
  shadow.addColorStop(1, "#0f1a2a00");
  disc(context, 0.1, 0.17, 1.22, shadow);

  const [light, middle, dark] = LOOK[team].granite;
  const granite = context.createRadialGradient(-0.25, -0.3, 0.45, 0, 0, 1);
  granite.addColorStop(0, light);
  granite.addColorStop(0.7, middle);
  granite.addColorStop(1, dark);
  disc(context, 0, 0, 1, "#2a313c");
  disc(context, 0, 0, 0.96, granite);

  context.strokeStyle = "#ffffff8c";
  context.lineWidth = 0.09;
  context.lineCap = "round";
  context.beginPath();
  context.arc(0, 0, 0.81, 3.45, 4.45);
  context.stroke();
}

/** The part that turns: the granite's flecks, the cap and the handle. */
export function drawHandle(context: Context, team: Team): void {
  for (let fleck = 0; fleck < 150; fleck++) {
    const angle = Math.random() * TURN;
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

/** The pebble's shadows as one shape and its lights as another, which is far quicker to fill than one by one. */
let pebbleShapes: readonly [Path2D, Path2D] | undefined;

function scatterPebble(): [shadows: Path2D, lights: Path2D] {
  const [shadows, lights] = [new Path2D(), new Path2D()];
  for (let pebble = 0; pebble < PEBBLES_PER_TILE; pebble++) {
    const x = Math.random() - 0.5;
    const y = Math.random() - 0.5;
    const radius = 0.0014 + Math.random() * 0.0014;
    addDisc(shadows, x + radius * 0.6, y + radius * 0.7, radius);
    addDisc(lights, x, y, radius * 0.8);
  }
  return [shadows, lights];
}

/** Draws the pebble in a square of side 1. */
export function drawPebble(context: Context): void {
  const [shadows, lights] = (pebbleShapes ??= scatterPebble());
  context.fillStyle = "#3f618f1c";
  context.fill(shadows);
  context.fillStyle = "#ffffff38";
  context.fill(lights);
}

function addDisc(path: Path2D, x: number, y: number, radius: number): void {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, TURN);
}

/** Draws the ice between the side lines, at ±1: bright down the middle, and in the shade of the boards. */
export function drawIce(context: Context): void {
  const across = context.createLinearGradient(-1, 0, 1, 0);
  for (const [fromSide, colour] of ICE) {
    across.addColorStop(fromSide, colour);
    across.addColorStop(1 - fromSide, colour);
  }
  context.fillStyle = across;
  context.fillRect(-1, -1, 2, 2);
}

/** A lamp's reflection. Its radius is 1. */
export function drawGlare(context: Context): void {
  const glow = context.createRadialGradient(0, 0, 0, 0, 0, 1);
  for (let step = 0; step <= 8; step++)
    glow.addColorStop(step / 8, `rgba(255, 255, 255, ${0.42 * (1 - smooth(0, 8, step))})`);
  disc(context, 0, 0, 1, glow);
}

/** Draws the wordmark for centre ice, in a square of side 100. */
export function drawWordmark(context: Context): void {
  context.strokeStyle = context.fillStyle = `${css(COLOUR.twelveFoot)}70`;
  context.lineWidth = 2.5;
  context.beginPath();
  context.arc(0, 0, 47, 0, TURN);
  context.stroke();
  Object.assign(context, { font: `800 17px ${FONT}`, textAlign: "center" });
  context.fillText("HOGLINE", 0, 6);
}

export function disc(
  context: Context,
  x: number,
  y: number,
  r: number,
  fill: string | CanvasGradient,
): void {
  context.fillStyle = fill;
  context.beginPath();
  context.arc(x, y, r, 0, TURN);
  context.fill();
}
