/** The ice: this sheet and its neighbours, what is painted in them, and the light on them. */
import {
  BACK_LINE_Y,
  BOARDS_Y,
  FAR_HACK_Y,
  HACK,
  HALF_WIDTH,
  HOG_Y,
  NEAR_HOG_Y,
  NEAR_TEE_Y,
  RINGS,
} from "../../../../shared/curling/sheet.ts";
import { TEAMS } from "../../../../shared/curling/stones.ts";
import { progress } from "../../../../shared/math.ts";
import { seeded } from "../../../../shared/random.ts";
import { type Context, drawWordmark } from "../../scene/art.ts";
import type { Rect } from "../../scene/rects.ts";
import { COLOUR, css } from "../../scene/theme.ts";
import type { Lens } from "../lens.ts";
import type { Venue } from "../venues.ts";
import { type Detail, Pen } from "./pen.ts";
import { specks, sprite } from "./sprites.ts";
import { paintStone } from "./stones.ts";

/** The y of the boards at each end. */
export const ENDS = { near: HACK.y - 9, far: BOARDS_Y + 0.5 } as const;
const PAINT = {
  twelve: "#3f86dc",
  four: "#ea6f74",
  faintTwelve: "#9cc0ec",
  faintFour: "#f0bfc4",
  line: "#3d4f6880",
  hog: css(COLOUR.hogLine),
};
/** Pebble is drawn for `reach` metres from the foot of the view, and `bands` is the number of strips. */
const PEBBLE = { reach: 7, bands: 7, side: 256, metres: 1.5 } as const;

const random = seeded(5);
/** Where stones and brushes have been. They give the eye something to measure speed by. */
const SCUFFS = Array.from({ length: 150 }, () => ({
  x: (2 * random() - 1) * (HALF_WIDTH - 0.2),
  y: HACK.y - 2 + 46 * random(),
  length: 0.4 + 1.3 * random(),
}));
/** The games next door. */
const OTHER_STONES = Array.from({ length: 6 }, (_, n) => ({
  team: TEAMS[n % 2]!,
  n,
  x: 2.6 * random() - 1.3,
  y: 1.2 - 0.8 * n,
  angle: n,
}));

const sheetsApart = ({ divider }: Venue): number => 2 * HALF_WIDTH + divider.width;
export const halfHall = (venue: Venue): number =>
  (venue.neighbours.count + 0.5) * sheetsApart(venue);

/**
 * Paints the sheet's surroundings for the overhead view, which has only the sheet itself. `lens` looks
 * straight down.
 */
export function paintBesideSheet(
  context: Context,
  lens: Lens,
  box: Rect,
  venue: Venue,
  detail: Detail,
): void {
  const [left, right] = [lens.see(-HALF_WIDTH, 0).x, lens.see(HALF_WIDTH, 0).x];
  context.save();
  context.beginPath();
  context.rect(box.x, box.y, Math.max(0, left - box.x), box.height);
  context.rect(right, box.y, Math.max(0, box.x + box.width - right), box.height);
  context.clip();
  const pen = new Pen(context, lens, box, detail);
  paintGround(pen, venue);
  paintDividers(pen, venue);
  context.restore();
}

/** Bare ice, and all that lies to either side of it. */
function paintGround(pen: Pen, venue: Venue): void {
  const { context, lens, box } = pen;
  const [top, foot] = [Math.max(box.y, lens.see(0, ENDS.far).y), box.y + box.height];
  context.fillStyle = venue.ground;
  context.fillRect(box.x, top, box.width, foot - top);
  if (venue.scenery === "shore" && pen.detail > 0) paintOpenIce(pen, venue, top);
  const ice = context.createLinearGradient(0, foot, 0, top);
  ice.addColorStop(0, venue.ice[0]);
  ice.addColorStop(1, venue.ice[1]);
  const [half, apart] = [halfHall(venue), sheetsApart(venue)];
  pen.slab(pen.detail > 0 ? ice : css(COLOUR.ice), -half, half, ENDS.near, ENDS.far);

  for (const side of [-1, 1]) {
    for (let sheet = 1; sheet <= venue.neighbours.count; sheet++)
      paintNeighbour(pen, side * sheet * apart);
    pen.slab(venue.neighbours.shade, side * HALF_WIDTH, side * half, ENDS.near, ENDS.far);
  }
}

export function paintFloor(pen: Pen, venue: Venue): void {
  paintGround(pen, venue);
  paintMarkings(pen, 0);
  pen.slab(PAINT.line, -0.007, 0.007, HACK.y, FAR_HACK_Y);
  for (const y of [0, BACK_LINE_Y, NEAR_TEE_Y, NEAR_TEE_Y - BACK_LINE_Y])
    pen.slab(PAINT.line, -HALF_WIDTH, HALF_WIDTH, y - 0.01, y + 0.01);
  for (const y of [HACK.y - 0.72, FAR_HACK_Y])
    for (const x of y < 0 ? [-0.66, -0.4] : [-0.23, 0.08])
      pen.slab("#1a2333", x, x + 0.16, y, y + 0.24);
  if (pen.detail > 0) paintWordmark(pen);
  if (pen.detail > 1) paintGlare(pen, venue);
  paintScuffs(pen);
  if (pen.detail > 1) paintPebble(pen);
  paintDividers(pen, venue);
}

function paintMarkings(pen: Pen, x: number, tees = [0, NEAR_TEE_Y]): void {
  for (const y of tees) {
    // The thrower's own house is faint, since the stroke is made across it.
    pen.round(y === 0 ? PAINT.twelve : PAINT.faintTwelve, { x, y }, RINGS.twelve);
    pen.round("#f1f6fc", { x, y }, RINGS.eight);
    pen.round(y === 0 ? PAINT.four : PAINT.faintFour, { x, y }, RINGS.four);
    if (x === 0) pen.round("#f1f6fc", { x, y }, RINGS.button);
  }
  for (const y of [HOG_Y - 0.1, NEAR_HOG_Y])
    pen.slab(PAINT.hog, x - HALF_WIDTH, x + HALF_WIDTH, y, y + 0.1);
}

function paintNeighbour(pen: Pen, x: number): void {
  const { lens, box } = pen;
  const inView = (y: number): boolean => {
    const edge = lens.see(x - Math.sign(x) * RINGS.twelve, y + RINGS.twelve).x;
    return edge > box.x && edge < box.x + box.width;
  };
  const tees = [0, NEAR_TEE_Y].filter(inView);
  paintMarkings(pen, x, tees);
  if (!tees.includes(0) || pen.detail === 0) return;
  for (const stone of OTHER_STONES.slice(x > 0 ? 2 : 0, x > 0 ? 6 : 3))
    paintStone(pen, { ...stone, x: x + stone.x });
}

function paintWordmark(pen: Pen): void {
  const { context, lens } = pen;
  const [y, radius, bands] = [NEAR_TEE_Y / 2, 1.5, 10];
  if (y + radius < pen.near || y - radius > pen.far) return;
  const picture = sprite("wordmark", 400, 400, (own) => {
    own.setTransform(4, 0, 0, 4, 200, 200);
    drawWordmark(own);
  });
  // A canvas cannot draw in perspective, but thin bands of a picture come close.
  const count = lens.see(0, y).scale > 45 ? 2 * pen.detail * bands : 2;
  for (let band = 0; band < count; band++) {
    const [far, near] = [band, band + 1].map((each) => y + radius * (1 - (2 * each) / count)) as [
      number,
      number,
    ];
    if (near < pen.near) break;
    const [from, to] = [lens.see(-radius, far), lens.see(-radius, near)];
    const width = radius * (from.scale + to.scale);
    context.drawImage(
      picture,
      0,
      (400 * band) / count,
      400,
      400 / count,
      (from.x + to.x) / 2,
      from.y,
      width,
      to.y - from.y,
    );
  }
}

/** Black ice under a low sun, with drifts of snow. */
function paintOpenIce(pen: Pen, venue: Venue, top: number): void {
  const { context, lens, box } = pen;
  const sheen = context.createLinearGradient(0, top, 0, top + 0.5 * box.height);
  sheen.addColorStop(0, venue.sky[1]);
  sheen.addColorStop(0.2, "#b9a9cf");
  sheen.addColorStop(1, "#4f79b4");
  context.fillStyle = sheen;
  context.fillRect(box.x, top, box.width, box.y + box.height - top);
  for (const { x, y, length } of SCUFFS.slice(0, 36)) {
    const at = lens.see(Math.sign(x) * 3.6 + 5 * x, y);
    const wide = 1.6 * length * at.scale;
    if (y > pen.near && at.x + wide > box.x && at.x - wide < box.x + box.width)
      pen.glow("244, 242, 252", at, wide, 1.4 * wide * pen.flatness(at), 0.8);
  }
}

/** The boards and the lamps, as the ice mirrors them. */
function paintGlare(pen: Pen, { boards, lamps }: Venue): void {
  const { context, lens, box } = pen;
  const top = lens.see(0, ENDS.far).y;
  const depth = lens.see(0, ENDS.far, -2.2 * boards.height).y - top;
  if (depth > 1) {
    const fading = context.createLinearGradient(0, top, 0, top + depth);
    fading.addColorStop(0, `${boards.side}52`);
    fading.addColorStop(1, `${boards.side}00`);
    context.fillStyle = fading;
    context.fillRect(box.x, top, box.width, depth);
  }
  for (let y = ENDS.far - 1; y > pen.near; y -= lamps.apart) {
    for (const x of [-lamps.x, lamps.x]) {
      const at = lens.see(x, y, -lamps.height);
      const [wide, long] = [0.42 * at.scale, (0.6 + 1.5 * lens.cos) * at.scale];
      if (at.y - long < box.y + box.height)
        pen.glow(
          lamps.onPoles ? lamps.light : "255, 255, 255",
          at,
          wide,
          long,
          lamps.onPoles ? 0.3 : 0.6,
        );
    }
  }
}

function paintScuffs(pen: Pen): void {
  const { context, lens } = pen;
  context.beginPath();
  for (const { x, y, length } of SCUFFS) {
    if (y + length < pen.near || y > Math.min(pen.near + 11, ENDS.far - 2)) continue;
    const [from, to] = [lens.see(x, Math.max(y, pen.near)), lens.see(x + 0.02 * x, y + length)];
    context.moveTo(from.x, from.y);
    context.lineTo(to.x, to.y);
  }
  context.strokeStyle = "#5f86b81f";
  context.lineWidth = 1;
  context.stroke();
}

let pebble: { readonly tile: HTMLCanvasElement; readonly pattern: CanvasPattern } | undefined;

/** Paints the pebble in level bands, each at its own scale. Specks hide the seams. */
function paintPebble(pen: Pen): void {
  const { context, lens } = pen;
  const tile = specks("pebble", PEBBLE.side, 1500, "#3f618f22", "#ffffff5e");
  if (pebble?.tile !== tile) pebble = { tile, pattern: context.createPattern(tile, "repeat")! };
  const [opacity, step] = [context.globalAlpha, PEBBLE.reach / PEBBLE.bands];
  const unit = PEBBLE.metres / PEBBLE.side;
  context.fillStyle = pebble.pattern;
  for (
    let y = Math.floor(pen.near / step) * step;
    y < Math.min(pen.near + PEBBLE.reach, ENDS.far - step);
    y += step
  ) {
    const [near, far] = [lens.see(0, y), lens.see(0, y + step)];
    const long = Math.min(2, 1 / pen.flatness(far));
    context.globalAlpha = opacity * (1 - progress(1.5, PEBBLE.reach, y - pen.near));
    context.transform(
      unit * far.scale,
      0,
      ((near.x - far.x) * unit * long) / step,
      ((near.y - far.y) * unit * long) / step,
      far.x,
      far.y,
    );
    context.fillRect(-HALF_WIDTH / unit, 0, (2 * HALF_WIDTH) / unit, step / unit / long);
    pen.reset();
  }
  context.globalAlpha = opacity;
}

function paintDividers(pen: Pen, venue: Venue): void {
  const { width, height, top, side: face } = venue.divider;
  for (let sheet = venue.neighbours.count; sheet >= 0; sheet--) {
    for (const side of [-1, 1]) {
      const inner = side * (HALF_WIDTH + sheet * sheetsApart(venue));
      if (sheet === 0) pen.slab(`${face}30`, inner - side * 0.16, inner, ENDS.near, ENDS.far);
      pen.wall(face, inner, ENDS.near, ENDS.far, height);
      pen.slab(top, inner, inner + side * width, ENDS.near, ENDS.far, height);
    }
  }
}
