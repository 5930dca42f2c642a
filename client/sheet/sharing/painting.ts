/** Paints a shot on a canvas of its own: the score, the house with the trails, and the shot's name. */
import {
  BACK_LINE_Y,
  HALF_WIDTH,
  HOG_Y,
  RINGS,
  STONE_RADIUS,
} from "../../../shared/curling/sheet.ts";
import {
  type Path,
  type Stone,
  stoneAmong,
  type Team,
  TEAMS,
} from "../../../shared/curling/stones.ts";
import type { TeamView } from "../../../shared/protocol/match-view.ts";
import type { Moment } from "../../../shared/record/timeline.ts";
import { text } from "../../strings/text.ts";
import { type Context, disc, drawBody, drawGlare, drawHandle, drawIce } from "../scene/art.ts";
import { COLOUR, css, FONT, HOUSE, TEAM_COLOUR } from "../scene/theme.ts";

/** In pixels. The ice lies between a `head` and a `foot`. */
const PAGE = { width: 960, height: 1440, head: 170, foot: 230, margin: 44 } as const;
/** Beyond the back line, and short of the last stone, in metres. */
const ROOM = { back: 0.45, front: 0.5 } as const;

interface Words {
  readonly title: string;
  readonly byline: string;
  readonly site: string;
  readonly teams: readonly TeamView[];
}

/** What is on the ice, and whose colour the title is on. */
export interface Scene {
  readonly team: Team;
  readonly stones: readonly Stone[];
  /** Of a shot: the trails, where the stones that it moved had lain, and those that went out. */
  readonly paths?: readonly Path[];
  readonly moved?: readonly Stone[];
  readonly out?: readonly Stone[];
}

export function sceneOf({ before, after, outcome: { paths } }: Moment): Scene {
  const scored = after.scoreboard.length > before.scoreboard.length;
  return {
    team: before.turnTeam,
    stones: scored ? after.lastEnd!.stones : after.stones,
    paths,
    moved: before.stones.filter((stone) => stoneAmong(paths, stone)),
    out: after.lastShot!.out,
  };
}

export async function paint(scene: Scene, words: Words): Promise<Blob> {
  const { team, stones, paths = [], moved = [], out = [] } = scene;
  const { width, height, head, foot } = PAGE;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d")!;

  const top = BACK_LINE_Y + ROOM.back;
  const reach = Math.min(-RINGS.twelve, ...[...stones, ...moved].map(({ y }) => y)) - ROOM.front;
  const scale = Math.min(width / (2 * HALF_WIDTH), (height - head - foot) / (top - reach));
  context.fillStyle = css(COLOUR.night);
  context.fillRect(0, 0, width, height);
  // From here on in metres, with y negated.
  context.setTransform(scale, 0, 0, scale, width / 2, head + top * scale);
  paintSheet(context);
  for (const path of paths) paintTrail(context, path);
  context.globalAlpha = 0.3;
  for (const stone of moved) paintStone(context, stone);
  context.globalAlpha = 0.55;
  for (const stone of out) paintStone(context, stone);
  context.globalAlpha = 1;
  for (const stone of stones) paintStone(context, stone);
  context.resetTransform();
  paintWords(context, team, words);
  return (await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve)))!;
}

function within(
  context: Context,
  [x, y, wide, long = wide]: readonly number[],
  draw: () => void,
): void {
  context.save();
  context.transform(wide!, 0, 0, long!, x!, -y!);
  draw();
  context.restore();
}

function paintSheet(context: Context): void {
  const band = (colour: string, from: number, to: number): void => {
    context.fillStyle = colour;
    context.fillRect(-HALF_WIDTH, -to, 2 * HALF_WIDTH, to - from);
  };
  within(context, [0, 0, HALF_WIDTH, 12], () => drawIce(context));
  band(`${css(COLOUR.boards)}22`, BACK_LINE_Y, 12);
  for (const [radius, colour] of HOUSE) disc(context, 0, 0, radius, css(colour));
  within(context, [-0.95, 0.6, 0.7, 2.6], () => drawGlare(context));
  band(css(COLOUR.hogLine), HOG_Y - 0.1, HOG_Y);
  for (const y of [0, BACK_LINE_Y]) band(css(COLOUR.line), y - 0.005, y + 0.005);
  context.fillRect(-0.005, -12, 0.01, 24);
}

function paintTrail(context: Context, { team, points }: Path): void {
  context.beginPath();
  for (const [, x, y] of points) context.lineTo(x, -y);
  context.lineJoin = context.lineCap = "round";
  for (const [lineWidth, strokeStyle] of [
    [0.07, "#ffffffb0"],
    [0.036, css(TEAM_COLOUR[team].trail)],
  ] as const)
    Object.assign(context, { lineWidth, strokeStyle }).stroke();
}

function paintStone(context: Context, { team, x, y, angle }: Stone): void {
  within(context, [x, y, STONE_RADIUS], () => {
    drawBody(context, team);
    context.rotate(-angle);
    drawHandle(context, team);
  });
}

function paintWords(context: Context, whose: Team, { title, byline, site, teams }: Words): void {
  const { width, height, head, foot, margin } = PAGE;
  function write(
    content: string,
    colour: number,
    font: string,
    x: number,
    y: number,
    room: number,
  ): void {
    const textAlign = x < width / 2 ? "left" : x > width / 2 ? "right" : "center";
    Object.assign(context, { font: `${font} ${FONT}`, fillStyle: css(colour), textAlign });
    context.fillText(content, x, y, room);
  }
  context.fillStyle = css(COLOUR.night);
  context.fillRect(0, 0, width, head);
  context.fillRect(0, height - foot, width, foot);
  for (const team of TEAMS) {
    const [{ name, total }, y] = [teams[team - 1]!, 8 + 66 * team];
    write(name, TEAM_COLOUR[team].text, "700 52px", margin, y, width - 4 * margin - 40);
    write(String(total), COLOUR.text, "800 60px", width - margin, y, 2 * margin);
  }

  context.fillStyle = css(TEAM_COLOUR[whose].stone);
  context.fillRect(0, height - foot, width, 140);
  const ink = whose === 1 ? COLOUR.white : COLOUR.night;
  write(title, ink, "900 92px", width / 2, height - foot + 102, width - 2 * margin);
  const [half, line] = [width / 2 - margin - 10, height - 34];
  write(byline, COLOUR.text, "600 34px", margin, line, half);
  write(
    [text.appName, site].filter(Boolean).join(" · "),
    COLOUR.muted,
    "600 30px",
    width - margin,
    line,
    half,
  );
}
