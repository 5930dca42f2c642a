import { RINGS } from "../../../shared/curling/sheet.ts";
import type { Team } from "../../../shared/curling/stones.ts";
import type { Graphics } from "./layers.ts";

export const FONT = "Inter, system-ui, sans-serif";

export const COLOUR = {
  night: 0x0f1a2a,
  panel: 0x22334d,
  text: 0xeef3fb,
  muted: 0xa9b8ce,
  faint: 0x8fa0b9,
  white: 0xffffff,
  ice: 0xf4f8fc,
  boards: 0x2f5c9b,
  boardStripe: 0x6fa6ea,
  polish: 0x7fd0ff,
  spark: 0xff9416,
  railIce: 0xcfdcec,
  line: 0x3d4f68,
  hogLine: 0xc9303a,
  guardZone: 0x2fae74,
  guardZoneText: 0x17603f,
  twelveFoot: 0x4a8fdb,
  fourFoot: 0xec8f8f,
} as const;

/** The rings' radii and colours, from the outside in. */
export const HOUSE = [
  [RINGS.twelve, COLOUR.twelveFoot],
  [RINGS.eight, COLOUR.ice],
  [RINGS.four, COLOUR.fourFoot],
  [RINGS.button, COLOUR.ice],
] as const;

interface TeamColours {
  readonly stone: number;
  /** Readable on the dark HUD. */
  readonly text: number;
  /** Readable on ice. */
  readonly trail: number;
}

export const TEAM_COLOUR: Readonly<Record<Team, TeamColours>> = {
  1: { stone: 0xdc2a31, text: 0xff8585, trail: 0xd4262d },
  2: { stone: 0xffc61f, text: 0xffc61f, trail: 0xc98f00 },
};

export const css = (colour: number): string => `#${colour.toString(16).padStart(6, "0")}`;

/** A team's mark. Yellow's has a centre, so that the two differ by more than colour. */
export function drawDot(g: Graphics, team: Team, x: number, y: number, r: number): void {
  g.fillStyle(TEAM_COLOUR[team].stone).fillCircle(x, y, r);
  if (team === 2) g.fillStyle(COLOUR.night).fillCircle(x, y, r * 0.34);
}
