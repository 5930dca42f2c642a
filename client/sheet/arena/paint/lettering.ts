/** The words in the picture: names, the skip's call, the game's name and a line score. */
import type { Point } from "../../../../shared/curling/sheet.ts";
import { TEAMS } from "../../../../shared/curling/stones.ts";
import { pointsOf } from "../../../../shared/match/scoring.ts";
import { clamp } from "../../../../shared/math.ts";
import type { MatchView } from "../../../../shared/protocol/match-view.ts";
import { club } from "../../../device/club.ts";
import { text } from "../../../strings/text.ts";
import { HUD } from "../../hud/layout.ts";
import { lastColumn, teamOf } from "../../match-state.ts";
import type { Context } from "../../scene/art.ts";
import { fit, type Lettering, textWidth } from "../../scene/lettering.ts";
import { around, overlap, type Rect } from "../../scene/rects.ts";
import { COLOUR, css, FONT, TEAM_COLOUR } from "../../scene/theme.ts";
import type { Figure } from "../frame.ts";
import type { Pen } from "./pen.ts";

const NIGHT = css(COLOUR.night);

function write(
  context: Context,
  words: string,
  { x, y }: Point,
  colour: string,
  style: Lettering,
  align: CanvasTextAlign = "center",
): void {
  const { shown, size } = fit(words, style);
  context.font = `${style.weight ?? 600} ${size}px ${FONT}`;
  context.textAlign = align;
  context.fillStyle = colour;
  context.fillText(shown, x, y + 0.36 * size, style.maxWidth);
}

function plate(
  context: Context,
  { x, y, width, height }: Rect,
  radius: number,
  fill: string,
): void {
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  context.fillStyle = fill;
  context.fill();
}

/** Paints a name over each head, nearest first. A name that would lie on anything `taken` is left out. */
export function paintNames(pen: Pen, figures: readonly Figure[], taken: Rect[]): void {
  const { context, lens, box } = pen;
  const size = clamp(box.height / 38, 11, 18);
  for (const { bones, name, says, opacity } of figures) {
    const words = says ?? name;
    const head = lens.see(bones.head.x, bones.head.y, bones.head.z);
    if (!words || opacity < 0.2 || head.y < box.y || head.y > box.y + box.height) continue;
    const style = { size: says ? 1.25 * size : size, weight: says ? 900 : 700, maxWidth: 9 * size };
    const width = Math.min(textWidth(words, style), style.maxWidth) + style.size;
    const height = 1.6 * style.size;
    const at = {
      x: clamp(head.x, box.x + width / 2 + 2, box.x + box.width - width / 2 - 2),
      y: Math.max(box.y + height / 2, head.y - 0.27 * head.scale - height / 2 - (says ? 7 : 2)),
    };
    const place = around(at, { width, height });
    if (taken.some((other) => overlap(other, place))) continue;
    taken.push(place);
    context.globalAlpha = Math.min(1, 3 * opacity);
    plate(context, place, height / 2, says ? "#fff" : `${NIGHT}d9`);
    const tip = place.y + height;
    if (says)
      pen.polygon(
        "#fff",
        { x: head.x - 5, y: tip - 1 },
        { x: head.x + 5, y: tip - 1 },
        { x: head.x, y: tip + 6 },
      );
    write(context, words, at, says ? "#c81e27" : "#fff", style);
  }
  context.globalAlpha = 1;
}

function darkenTop({ context, box }: Pen, depth: number): void {
  const shade = context.createLinearGradient(0, box.y, 0, box.y + depth);
  shade.addColorStop(0, `${NIGHT}f2`);
  shade.addColorStop(0.55, `${NIGHT}a6`);
  shade.addColorStop(1, `${NIGHT}00`);
  context.fillStyle = shade;
  context.fillRect(box.x, box.y, box.width, depth);
}

export function paintTitle(pen: Pen): void {
  const { context, box } = pen;
  const size = Math.min(box.width / 8.2, box.height / 7, 72);
  const x = box.x + box.width / 2;
  darkenTop(pen, 2.9 * size);
  const name = (club().name || text.appName).toLocaleUpperCase(text.language);
  write(context, name, { x, y: box.y + 0.85 * size }, "#fff", {
    size,
    weight: 900,
    maxWidth: box.width - 2 * HUD.menuWidth,
  });
  const small = { size: clamp(0.3 * size, 12, 18), maxWidth: box.width - 24 };
  write(context, text.home.about, { x, y: box.y + 1.4 * size + 10 }, css(COLOUR.text), small);
}

/** End by end, with a hammer by the team that had it. It leaves room for the menu's button. */
export function paintLineScore(pen: Pen, state: MatchView): void {
  const { context, box } = pen;
  const unit = clamp(Math.min(box.width / 390, box.height / 330), 0.85, 1.6);
  const last = lastColumn(state);
  const room = box.width - 8 - HUD.menuWidth;
  const count = Math.min(last, Math.floor((room - 110 * unit) / (15 * unit)));
  const column = Math.min(32 * unit, (room - 110 * unit) / count);
  const names = Math.min(150 * unit, room - count * column - 38 * unit);
  const width = names + count * column + 38 * unit;
  const left = box.x + Math.min((box.width - width) / 2, box.width - HUD.menuWidth - width);
  const [top, head, row] = [box.y + 8, 18 * unit, 28 * unit];
  const xOf = (at: number): number => left + names + (at + 0.5) * column;
  const totalX = left + width - 19 * unit;
  const ends = Array.from({ length: count }, (_, at) => last - count + 1 + at);
  const small = { size: 10.5 * unit, maxWidth: 36 * unit };

  darkenTop(pen, head + 3.4 * row);
  plate(context, { x: left, y: top, width, height: head + 2 * row + 4 }, 8, "#0a1322f0");
  const muted = css(COLOUR.muted);
  ends.forEach((end, at) =>
    write(context, String(end), { x: xOf(at), y: top + head / 2 + 1 }, muted, small),
  );
  write(context, text.hud.total, { x: totalX, y: top + head / 2 + 1 }, muted, small);
  for (const team of TEAMS) {
    const y = top + head + (team - 0.5) * row;
    const won = state.winner === team;
    const ink = won ? (team === 1 ? "#fff" : NIGHT) : css(COLOUR.text);
    plate(
      context,
      { x: left + 3, y: y - row / 2 + 1, width: width - 6, height: row - 2 },
      5,
      won ? css(TEAM_COLOUR[team].stone) : css(COLOUR.panel),
    );
    const { name, total } = teamOf(state, team);
    const bold = { size: 14 * unit, weight: 800 };
    write(
      context,
      name,
      { x: left + 10, y },
      won ? ink : css(TEAM_COLOUR[team].text),
      { ...bold, maxWidth: names - 12 },
      "left",
    );
    write(context, String(total), { x: totalX, y }, ink, { size: 19 * unit, weight: 900 });
    ends.forEach((end, at) => {
      const score = state.scoreboard[end - 1];
      const hammer = score && state.hammers[end - 1] === team;
      const words = score ? String(pointsOf(score, team)) : text.hud.unplayed;
      write(context, words, { x: xOf(at), y: y + 3.5 * unit }, ink, { ...bold, size: 13 * unit });
      if (!hammer) return;
      pen.within({ x: xOf(at), y: y - 7.5 * unit }, unit);
      context.fillRect(-5, -3, 3.6, 6);
      context.fillRect(-2, -0.8, 7.5, 1.6);
      pen.reset();
    });
  }
}
