/** Paints a shot on a canvas of its own: the score, the house in its venue with the trails, and the shot's name. */
import { stoneAmong, TEAMS } from "../../../shared/curling/stones.ts";
import type { MatchView } from "../../../shared/protocol/match-view.ts";
import type { Moment } from "../../../shared/record/timeline.ts";
import { text } from "../../strings/text.ts";
import { paintFrame } from "../arena/paint/frame.ts";
import { type Postcard, postcardFrame } from "../arena/staging/scenes.ts";
import { venueOf } from "../arena/venues.ts";
import type { Context } from "../scene/art.ts";
import { COLOUR, css, FONT, TEAM_COLOUR } from "../scene/theme.ts";

/** The picture's layout, in pixels. The ice lies between a `head` and a `foot`. */
const PAGE = { width: 960, height: 1440, head: 170, foot: 230, margin: 44 } as const;
/** The arena is painted as if on a screen with this device pixel ratio. */
const RATIO = 2.4;

interface Words {
  readonly title: string;
  readonly byline: string;
  readonly site: string;
}

/** What is on the ice, and whose colour the title is on. */
export interface Scene extends Postcard {
  readonly state: MatchView;
}

export function sceneOf({ before, after, outcome: { paths } }: Moment): Postcard {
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
  const { width, height, head, foot } = PAGE;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d")!;
  const { state } = scene;
  const box = {
    x: 0,
    y: head / RATIO,
    width: width / RATIO,
    height: (height - head - foot) / RATIO,
  };
  context.scale(RATIO, RATIO);
  paintFrame(
    context,
    postcardFrame({ state, venue: venueOf({ state }), box, time: 0 }, scene),
    box,
  );
  context.resetTransform();
  paintWords(context, scene, words);
  return (await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve)))!;
}

function paintWords(
  context: Context,
  { team: whose, state: { teams } }: Scene,
  { title, byline, site }: Words,
): void {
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
