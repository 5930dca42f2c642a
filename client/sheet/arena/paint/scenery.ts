/** What stands behind the far boards, as a picture that repeats from side to side. It is drawn in metres, with y up. */
import { pick, type Random, seeded } from "../../../../shared/random.ts";
import { type Context, disc } from "../../scene/art.ts";
import { HAIRS, SKINS, WOOLS } from "../curlers/looks.ts";
import type { Venue } from "../venues.ts";
import { sprite } from "./sprites.ts";

export const TILE = { width: 14, height: 8, pixelsPerMetre: 84 } as const;
/** The share of the crowd that has its arms up: at rest, as a stone comes home, and for a good shot. */
const ON_THEIR_FEET = [0.02, 0.25, 0.85] as const;
const COATS = [
  "#d9343b",
  "#d9343b",
  "#f2b827",
  "#f2b827",
  "#e9eef6",
  "#35589a",
  "#27344f",
  "#27344f",
  "#3d7d69",
  "#6d7891",
];
const SEAT = { width: 0.5, rise: 0.44 } as const;

export type Stir = 0 | 1 | 2;

/** A stirred crowd has two pictures, one for each `beat`. */
export function sceneryOf(venue: Venue, stir: Stir, beat: 0 | 1): HTMLCanvasElement {
  const { width, height, pixelsPerMetre: scale } = TILE;
  const key = `${venue.name} ${stir} ${stir && beat}`;
  return sprite(key, width * scale, height * scale, (context) => {
    context.setTransform(scale, 0, 0, -scale, 0, height * scale);
    context.lineCap = "round";
    PAINTERS[venue.scenery](context, () => paintCrowd(context, venue, ON_THEIR_FEET[stir], beat));
  });
}

function box(
  context: Context,
  fill: string | CanvasGradient,
  ...place: [number, number, number, number]
): void {
  context.fillStyle = fill;
  context.fillRect(...place);
}

function upward(context: Context, from: number, to: number, ...colours: string[]): CanvasGradient {
  const gradient = context.createLinearGradient(0, from, 0, to);
  colours.forEach((colour, at) => gradient.addColorStop(at / (colours.length - 1), colour));
  return gradient;
}

function peak(
  context: Context,
  fill: string | CanvasGradient,
  x: number,
  y: number,
  half: number,
  height: number,
): void {
  context.beginPath();
  context.moveTo(x - half, y);
  context.lineTo(x, y + height);
  context.lineTo(x + half, y);
  context.fillStyle = fill;
  context.fill();
}

function paintCrowd(
  context: Context,
  { crowd, boards, scenery }: Venue,
  share: number,
  beat: number,
): void {
  const random = seeded(11);
  for (let row = crowd.rows - 1; row >= 0; row--) {
    const y = (crowd.rows > 1 ? boards.height + 0.3 : 1.22) + row * SEAT.rise;
    if (crowd.rows > 1) box(context, "#1a2c52", 0, y - 0.5, TILE.width, 0.42);
    for (let seat = 0; seat < TILE.width / SEAT.width; seat++) {
      const [present, keenness, own] = [random(), random(), seeded(97 * row + seat)];
      const aisle = crowd.rows > 1 && seat % 14 === 0;
      if (aisle) box(context, "#41598a", seat * SEAT.width + 0.03, y - 0.3, 0.44, 0.2);
      if (aisle || present > crowd.taken) continue;
      const up = keenness < share;
      const hop = up ? 0.07 + 0.09 * ((seat + row + beat) % 2) : 0;
      const at = { x: (seat + 0.5) * SEAT.width + 0.08 * (own() - 0.5), y: y + 0.14 * own() + hop };
      paintSpectator(context, own, at.x, at.y, up ? hop : 0, scenery === "shore");
    }
  }
}

/** `y` is the height of the shoulders. */
function paintSpectator(
  context: Context,
  random: Random,
  x: number,
  y: number,
  hop: number,
  hatted: boolean,
): void {
  const [coat, [skin], hair] = [pick(random, COATS), pick(random, SKINS), pick(random, HAIRS)];
  const hat = random() < 0.3 || hatted ? pick(random, WOOLS) : undefined;
  function line(colour: string, width: number, ...ends: [number, number, number, number]): void {
    context.beginPath();
    context.moveTo(x + ends[0], y + ends[1]);
    context.lineTo(x + ends[2], y + ends[3]);
    Object.assign(context, { strokeStyle: colour, lineWidth: width }).stroke();
  }
  for (const side of hatted ? [-1, 1] : [])
    line("#1d2740", 0.16, 0.09 * side, -0.5, 0.1 * side, -1.2);
  line(coat, 0.42, 0, -0.14, 0, -0.45);
  line("#0a122626", 0.14, 0.13, -0.1, 0.14, -0.5);
  for (const side of hop ? [-1, 1] : []) {
    line(coat, 0.11, 0.16 * side, -0.05, (0.12 + hop) * side, 0.36);
    disc(context, x + (0.12 + hop) * side, y + 0.42, 0.055, skin);
  }
  disc(context, x, y + 0.2, 0.128, hat ?? hair);
  disc(context, x, y + 0.15, 0.108, skin);
  if (hat) disc(context, x, y + 0.35, 0.045, "#fff");
}

const { width: WIDE, height: HIGH } = TILE;

const PAINTERS: Record<Venue["scenery"], (context: Context, crowd: () => void) => void> = {
  stands(context, crowd) {
    box(context, "#0d1830", 0, 0, WIDE, HIGH);
    crowd();
    for (const y of [2.75, 4.95]) box(context, "#7fa8e8", 0, y, WIDE, 0.05);
    // The light is on the ice, and the stands fall away into the dark.
    box(context, upward(context, 1, 7, "#1c347066", "#0d1c45b0", "#070d1bf0"), 0, 0, WIDE, HIGH);
    box(context, upward(context, 6.75, 7.05, "#1d4fb0", "#58a6ff", "#1d4fb0"), 0, 6.75, WIDE, 0.3);
    box(context, "#070d1b", 0, 7.05, WIDE, HIGH);
    for (const x of [2.2, WIDE - 2.2])
      peak(context, upward(context, 1, HIGH, "#bcd8ff08", "#dcebff59"), x, 1, 1.9, HIGH - 1);
  },

  timber(context, crowd) {
    box(context, upward(context, 0, 4.4, "#a8733f", "#6a4324"), 0, 0, WIDE, 4.4);
    for (let x = 0; x < WIDE; x += 0.35) box(context, "#3a220f40", x, 0, 0.025, 4.4);
    // The lounge, behind its glass.
    box(context, upward(context, 1, 2.7, "#f0a850", "#ffe6ad"), 0, 1, WIDE, 1.7);
    crowd();
    box(context, "#ffd98f30", 0, 1, WIDE, 1.7);
    for (let x = 0; x <= WIDE; x += WIDE / 6) box(context, "#4a2d17", x - 0.1, 0, 0.2, 2.8);
    box(context, "#4a2d17", 0, 2.66, WIDE, 0.18);
    // A banner for each year's champions.
    for (let at = 0; at < 12; at++) {
      const [x, cloth] = [
        ((at + 0.5) * WIDE) / 12,
        ["#b3262d", "#1f4f8f", "#e6b333", "#1f5f46"][at % 4]!,
      ];
      box(context, cloth, x - 0.28, 3.35, 0.56, 0.7);
      peak(context, cloth, x, 3.36, 0.28, -0.28);
      disc(context, x, 3.72, 0.13, "#f6e7c4");
      box(context, "#f6e7c4", x - 0.17, 3.42, 0.34, 0.05);
    }
    box(context, "#36200f", 0, 4.25, WIDE, 0.2);
  },

  shore(context, crowd) {
    for (const [count, foot, tall, needles, snow] of [
      [46, 0.9, 1.1, "#6f6fa3", "#9d94bd"],
      [15, 0.5, 2.3, "#27405e", "#d8d5ee"],
    ] as const) {
      const random = seeded(count);
      box(context, snow, 0, 0, WIDE, foot + 0.15);
      for (let tree = 0; tree < count; tree++) {
        const [x, height] = [((tree + random()) * WIDE) / count, tall * (0.55 + 0.6 * random())];
        for (const wrapped of [x - WIDE, x, x + WIDE]) {
          for (let tier = 0; tier < 4; tier++) {
            const [y, half] = [foot + 0.2 * tier * height, (0.26 - 0.05 * tier) * height];
            peak(context, needles, wrapped, y, half, 0.42 * height);
            peak(
              context,
              snow,
              wrapped - 0.1 * half,
              y + 0.25 * height,
              0.36 * half,
              0.17 * height,
            );
          }
        }
      }
    }
    crowd();
  },
};

/** Paints a venue's pictures ahead of a throw, one at a time, so that none holds up a frame. */
export function prepareScenery(venue: Venue): void {
  const all = [
    [0, 0],
    [1, 0],
    [1, 1],
    [2, 0],
    [2, 1],
  ] as const;
  all.forEach(([stir, beat], at) => setTimeout(() => sceneryOf(venue, stir, beat), 150 * at));
}
