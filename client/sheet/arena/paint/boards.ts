/** The boards behind the far end, which carry the club's name, crest and notice. */
import { TURN } from "../../../../shared/math.ts";
import { CREST_PATHS } from "../../../../shared/ui/crests.ts";
import { club } from "../../../device/club.ts";
import { text } from "../../../strings/text.ts";
import { type Context, disc } from "../../scene/art.ts";
import { FONT } from "../../scene/theme.ts";
import type { Venue } from "../venues.ts";
import { sprite } from "./sprites.ts";

/** One panel, in metres and in pixels. The name has one, any notice the next, and they repeat. */
const PANEL = { metres: 4.6, width: 1020 } as const;

/** The club's crest, or else a house. */
function paintBadge(context: Context, x: number, y: number, ink: string): void {
  const { crest } = club();
  context.save();
  context.translate(x, y);
  if (crest) {
    context.scale(4.5, 4.5);
    context.translate(-12, -12);
    Object.assign(context, { lineWidth: 2, lineJoin: "round" });
    context.stroke(new Path2D(CREST_PATHS[crest]));
  } else {
    context.lineWidth = 13;
    context.beginPath();
    context.arc(0, 0, 42, 0, TURN);
    context.stroke();
    disc(context, 0, 0, 16, ink);
  }
  context.restore();
}

function paintNotice(context: Context, notice: string): void {
  const { height } = context.canvas;
  const count = Math.min(3, Math.ceil(notice.length / 32));
  const each = Math.ceil(notice.length / count) + 6;
  const lines = notice.match(RegExp(`\\S.{0,${each}}(?=\\s|$)|\\S{1,${each}}`, "gu"))!;
  const step = Math.min(72, (height - 24) / lines.length);
  Object.assign(context, { font: `700 ${0.85 * step}px ${FONT}`, globalAlpha: 0.8 });
  for (const [at, line] of lines.entries())
    context.fillText(
      line,
      1.5 * PANEL.width,
      height / 2 + (at - lines.length / 2 + 0.85) * step,
      PANEL.width - 160,
    );
}

export function boardsOf({ name, boards }: Venue): { picture: HTMLCanvasElement; metres: number } {
  const { crest, notice } = club();
  const title = (club().name || text.appName).toLocaleUpperCase(text.language);
  const [key, panels] = [`${name} boards ${title} ${crest} ${notice}`, notice ? 2 : 1];
  const picture = sprite(key, panels * PANEL.width, Math.round(200 * boards.height), (context) => {
    const { width, height } = context.canvas;
    const face = context.createLinearGradient(0, 0, 0, height);
    face.addColorStop(0, boards.top);
    face.addColorStop(1, boards.side);
    context.fillStyle = face;
    context.fillRect(0, 0, width, height);
    context.fillStyle = context.strokeStyle = boards.ink;
    context.fillRect(0, 0, width, 7);
    const size = Math.min(112, Math.max(64, 1400 / title.length));
    Object.assign(context, { font: `900 ${size}px ${FONT}`, textAlign: "center" });
    context.globalAlpha = 0.5;
    context.fillText(title, PANEL.width / 2, height / 2 + 0.39 * size, PANEL.width - 160);
    for (let x = 0; x <= width; x += PANEL.width)
      paintBadge(context, x, height / 2 + 3, boards.ink);
    if (notice) paintNotice(context, notice);
  });
  return { picture, metres: panels * PANEL.metres };
}
