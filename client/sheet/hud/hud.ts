import { type Team, TEAMS } from "../../../shared/curling/stones.ts";
import { rulesOf } from "../../../shared/match/rule-sets.ts";
import { pointsOf } from "../../../shared/match/scoring.ts";
import { clamp } from "../../../shared/math.ts";
import { text } from "../../strings/text.ts";
import type { Aim } from "../aim.ts";
import type { SheetView } from "../input.ts";
import { holdsHammer, teamOf } from "../match-state.ts";
import { Labels, type LabelStyle } from "../scene/labels.ts";
import type { Graphics, Layers } from "../scene/layers.ts";
import type { Block } from "../scene/lettering.ts";
import type { Rect } from "../scene/rects.ts";
import { Still } from "../scene/still.ts";
import { COLOUR, drawDot, TEAM_COLOUR } from "../scene/theme.ts";
import { unplayedEnds } from "../words/results.ts";
import { HUD, scoreColumns } from "./layout.ts";
import { captionLines, nameBlock, statusBlock } from "./text.ts";

const HAMMER_WIDTH = 16;

/** The line score, stones left, hammer and status. */
export class Hud {
  readonly labels: Labels;
  private readonly graphics: Graphics;
  private readonly still: Still;
  private box: Rect = { x: 0, y: 0, width: 1, height: 1 };
  private drawn: { view: SheetView; aim: Aim; onScreen: Rect } | undefined;
  private zoom = 1;

  constructor(layers: Layers) {
    this.graphics = layers.offstage(layers.scene.add.graphics());
    this.labels = new Labels(layers, (label) => layers.offstage(label));
    this.still = new Still(layers, "hud");
  }

  /** Draws again only if something has changed. */
  draw(view: SheetView, aim: Aim, onScreen: Rect): void {
    if (view === this.drawn?.view && aim === this.drawn.aim && onScreen === this.drawn.onScreen)
      return;
    this.drawn = { view, aim, onScreen };
    if (onScreen.height < 1) return this.still.hide();
    this.zoom = onScreen.height / HUD.height;
    const box = (this.box = { ...onScreen, width: onScreen.width / this.zoom });
    this.graphics.clear().setPosition(box.x, box.y).setScale(this.zoom);
    this.labels.clear();
    this.drawStatus(view.status(aim));
    if (view.caption) this.drawCaption(view.caption);
    else {
      this.drawLineScore(view);
      this.drawTurn(view);
    }
    this.still.paint(onScreen, [this.graphics, ...this.labels.shown]);
  }

  hide(): void {
    this.drawn = undefined;
    this.still.hide();
  }

  /** The headline, between the teams' stones. */
  private drawTurn(view: SheetView): void {
    const { box } = this;
    const pitch = clamp(box.width / 31, 10, 16);
    for (const team of TEAMS) this.drawMarkers(view, team, pitch);
    this.write(view.headline, box.width / 2, HUD.markersY, {
      size: 13,
      weight: 700,
      colour: view.yours ? TEAM_COLOUR[view.state.turnTeam].text : COLOUR.text,
      maxWidth:
        box.width - 2 * (HUD.margin + rulesOf(view.state).stones * pitch + HAMMER_WIDTH + 5),
    });
  }

  private drawCaption({ title, lines }: NonNullable<SheetView["caption"]>): void {
    const maxWidth = this.box.width - 2 * HUD.margin - HUD.menuWidth;
    const style = { size: 14, weight: 500, colour: COLOUR.muted, anchor: 0, maxWidth };
    this.write(title, HUD.margin, 22, { ...style, size: 20, weight: 700, colour: COLOUR.text });
    captionLines(lines, style).forEach((line, index) =>
      this.write(line, HUD.margin, 49 + 18 * index, style),
    );
  }

  private drawLineScore({ state, picture, label = "" }: SheetView): void {
    const { ends, left, width } = scoreColumns(this.box.width, state);
    const small = { size: width < 15 ? 10 : 11, weight: 500, colour: COLOUR.muted };
    const name = { anchor: 0, maxWidth: left - HUD.margin - 3 };
    const totalX = this.box.width - HUD.menuWidth - HUD.totalWidth / 2 + 2;

    this.write(label, HUD.margin, HUD.endsY, { ...small, ...name, weight: 700 });
    this.write(text.hud.total, totalX, HUD.endsY, small);
    for (const team of TEAMS) {
      const line = teamOf(state, team);
      const bold = { weight: 700, colour: TEAM_COLOUR[team].text };
      const style = { ...name, ...bold, size: 14 };
      this.writeBlock(nameBlock(line.name, style), HUD.margin, HUD.teamY[team], 9, style);
      this.write(line.total, totalX, HUD.teamY[team], { ...bold, size: 17, colour: COLOUR.text });
    }

    const unplayed = unplayedEnds(state);
    ends.forEach((end, index) => {
      const x = left + (index + 0.5) * width;
      const current = end === picture.end;
      if (current) {
        this.graphics.fillStyle(COLOUR.panel);
        this.graphics.fillRoundedRect(x - width / 2, 3, width, HUD.scoreHeight - 4, 4);
      }
      this.write(end, x, HUD.endsY, current ? { ...small, colour: COLOUR.text } : small);
      for (const team of unplayed.includes(end) ? TEAMS : []) {
        this.write(text.hud.unplayed, x, HUD.teamY[team], { size: 12, colour: COLOUR.faint });
      }
      const score = state.scoreboard[end - 1];
      for (const team of score ? TEAMS : []) {
        const points = pointsOf(score!, team);
        const colour = points > 0 ? COLOUR.text : COLOUR.faint;
        this.write(points, x, HUD.teamY[team], { size: 14, colour });
      }
    });
  }

  /** Each team's row runs inward from its own side, with the hammer at the inner end. */
  private drawMarkers({ state, hidesHammer }: SheetView, team: Team, pitch: number): void {
    const g = this.graphics;
    const y = HUD.markersY;
    const { stones } = rulesOf(state);
    const xAt = (inward: number): number =>
      team === 1 ? HUD.margin + inward : this.box.width - HUD.margin - inward;

    for (let index = 0; index < stones; index++) {
      const x = xAt((index + 0.5) * pitch);
      const radius = pitch * 0.42;
      if (index < teamOf(state, team).stonesRemaining) drawDot(g, team, x, y, radius);
      else g.lineStyle(1, COLOUR.faint, 0.7).strokeCircle(x, y, radius - 0.5);
    }

    if (hidesHammer || !holdsHammer(state, team)) return;
    const x = xAt(stones * pitch + HAMMER_WIDTH / 2 + 1);
    g.save()
      .translateCanvas(x, y)
      .rotateCanvas(team === 1 ? 0.6 : -0.6);
    g.fillStyle(COLOUR.text).fillRoundedRect(-5.5, -7, 11, 5.5, 1.2);
    g.fillRoundedRect(-1.3, -3, 2.6, 11, 1.2).restore();
  }

  private drawStatus(phrases: readonly string[]): void {
    const { width } = this.box;
    const maxWidth = width - 2 * HUD.margin - 8;
    const style: LabelStyle = { size: 13, weight: 500, colour: COLOUR.text, maxWidth };
    const block = statusBlock(phrases, style);
    const [height, pitch] = [30, 13];
    const y = HUD.statusY - 1;
    this.graphics.fillStyle(COLOUR.panel, 0.6);
    this.graphics.fillRoundedRect(6, y - height / 2, width - 12, height, 8);
    this.writeBlock(block, width / 2, y, pitch, style);
  }

  /** `y` is the middle of the block, and `pitch` the distance from line to line. */
  private writeBlock(
    { lines, size }: Block,
    x: number,
    y: number,
    pitch: number,
    style: LabelStyle,
  ): void {
    lines.forEach((line, index) =>
      this.write(line, x, y + (index - (lines.length - 1) / 2) * pitch, { ...style, size }),
    );
  }

  private write(content: string | number, x: number, y: number, style: LabelStyle): void {
    const { box, zoom } = this;
    const maxWidth = style.maxWidth && style.maxWidth * zoom;
    const zoomed = { ...style, size: style.size * zoom, maxWidth };
    this.labels.add(String(content), box.x + x * zoom, box.y + y * zoom, zoomed);
  }
}
