import type * as Phaser from "phaser";
import { type Team, TEAMS } from "../../../shared/curling/stones.ts";
import type { Badge } from "../../../shared/curling/teams.ts";
import { computerPlays } from "../../../shared/match/settings.ts";
import type { MatchView } from "../../../shared/protocol/match-view.ts";
import { text } from "../../strings/text.ts";
import { CREST_PATHS } from "../../../shared/ui/crests.ts";
import { teamOf } from "../match-state.ts";
import type { Image, Layers } from "../scene/layers.ts";
import { wrap } from "../scene/lettering.ts";
import { FONT } from "../scene/theme.ts";

/** In metres. */
const CARVING = { x: 1.5, y: -2.35, size: 1.45 } as const;
const INK = { 1: "#b01e2590", 2: "#8a6200a0" } as const;
const PIXELS = 512;
/** The canvas is drawn in these units, of which a crest takes 24. */
const SPAN = 40;
const LETTERS = { size: 5, weight: 700, maxWidth: SPAN - 2 } as const;

/** Each team's crest and name, cut into the ice in front of the house. */
export class Carvings {
  private readonly carved = new Map<Team, string>();
  private readonly images: Image[];

  constructor(layers: Layers) {
    this.images = TEAMS.map((team) => {
      const [key, side] = [`carving${team}`, team === 1 ? -1 : 1];
      layers.scene.textures.createCanvas(key, PIXELS, PIXELS);
      const image = layers.scene.add.image(side * CARVING.x, -CARVING.y, key);
      return layers.onIce(
        image.setDisplaySize(CARVING.size, CARVING.size).setVisible(false),
        "crests",
      );
    });
  }

  invalidate(): void {
    this.carved.clear();
  }

  draw(state: MatchView | undefined): void {
    if (!state) return this.images.forEach((image) => image.setVisible(false));
    for (const team of TEAMS) {
      const { name, crest } = teamOf(state, team);
      const badge = {
        name: name === text.seats.team(team) || computerPlays(state.settings, team) ? "" : name,
        crest,
      };
      const image = this.images[team - 1]!.setVisible(badge.name !== "" || crest !== "");
      if (!image.visible || this.carved.get(team) === JSON.stringify(badge)) continue;
      this.carved.set(team, JSON.stringify(badge));
      carve((image.texture as Phaser.Textures.CanvasTexture).context, team, badge);
    }
  }
}

function carve(context: CanvasRenderingContext2D, team: Team, { name, crest }: Badge): void {
  const scale = PIXELS / SPAN;
  context.setTransform(scale, 0, 0, scale, 0, 0);
  context.clearRect(0, 0, SPAN, SPAN);
  Object.assign(context, {
    lineWidth: 0.9,
    lineJoin: "round",
    lineCap: "round",
    textAlign: "center",
    font: `${LETTERS.weight} ${LETTERS.size}px ${FONT}`,
  });

  const [first = "", ...rest] = wrap(name, LETTERS);
  const lines = [first, rest.join(" ")];

  // A lit edge under each cut makes it look sunk.
  for (const [drop, ink] of [
    [0.35, "#ffffff"],
    [0, INK[team]],
  ] as const) {
    context.setTransform(scale, 0, 0, scale, scale * (SPAN / 2 - 12), scale * (3 + drop));
    context.strokeStyle = context.fillStyle = ink;
    if (crest) context.stroke(new Path2D(CREST_PATHS[crest]));
    lines.forEach((line, index) =>
      context.fillText(line, 12, (crest ? 29.5 : 14) + 5.5 * index, LETTERS.maxWidth),
    );
  }
}
