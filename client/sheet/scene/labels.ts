import type * as Phaser from "phaser";
import type { Layers } from "./layers.ts";
import { css, FONT } from "./theme.ts";

type Text = Phaser.GameObjects.Text;

export interface LabelStyle {
  readonly size: number;
  readonly colour: number;
  readonly weight?: number;
  /** Which point of the text stands at x: 0 its left, 0.5 its middle, 1 its right. */
  readonly anchor?: number;
  /** The colour of a plate behind the text. */
  readonly plate?: number;
  /** Longer text is set smaller, and then cut short. */
  readonly maxWidth?: number;
}

type Lettering = Pick<LabelStyle, "size" | "weight" | "maxWidth">;

const SMALLEST_SIZE = 10;
const ruler = document.createElement("canvas").getContext("2d")!;
const graphemes = new Intl.Segmenter();

export function textWidth(content: string, { size, weight = 600 }: Lettering): number {
  ruler.font = `${weight} ${size}px ${FONT}`;
  return ruler.measureText(content).width;
}

/** Breaks text between words into lines that fit the style's `maxWidth`. */
export function wrap(content: string, style: Lettering): string[] {
  const lines: string[] = [];
  for (const word of content.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer, style) <= (style.maxWidth ?? Infinity))
      lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Screen text that is declared afresh on each draw, but painted again only when it changes. */
export class Labels {
  private readonly slots: { text: Text; key: string }[] = [];
  private used = 0;

  constructor(
    private readonly layers: Layers,
    private readonly place = (text: Text): Text => layers.onScreen(text, "words"),
  ) {}

  get shown(): Text[] {
    return this.slots.slice(0, this.used).map(({ text }) => text);
  }

  clear(): void {
    this.used = 0;
    for (const { text } of this.slots) text.setVisible(false);
  }

  /** Makes every label paint again, as after a font has loaded or a canvas was lost. */
  invalidate(): void {
    for (const slot of this.slots) slot.key = "";
  }

  /** `y` is the middle of the line. */
  add(content: string, x: number, y: number, style: LabelStyle): void {
    const { ratio, scene } = this.layers;
    const slot = (this.slots[this.used++] ??= {
      text: this.place(scene.add.text(0, 0, "")),
      key: "",
    });
    const key = JSON.stringify([content, style, ratio]);
    if (slot.key !== key) paint(slot.text, ...fit(content, style), ratio);
    slot.key = key;

    // Whole canvas pixels keep the letters sharp.
    const left = Math.round(x * ratio - slot.text.width * (style.anchor ?? 0.5));
    const top = Math.round(y * ratio - slot.text.height / 2);
    slot.text.setPosition(left / ratio, top / ratio).setVisible(true);
  }
}

function paint(
  text: Text,
  content: string,
  { size, colour, plate, weight = 600 }: LabelStyle,
  ratio: number,
): void {
  const pixels = size * ratio;
  // Fixed metrics leave room for accents and emoji, and spare Phaser a scan of the pixels.
  const metrics = {
    ascent: Math.round(pixels * 1.11),
    descent: Math.round(pixels * 0.39),
    fontSize: Math.round(pixels * 1.5),
  };
  const font = { fontFamily: FONT, fontStyle: String(weight), fontSize: `${pixels}px` };
  const backgroundColor = plate === undefined ? "transparent" : css(plate);
  text.setStyle({ ...font, color: css(colour), backgroundColor, metrics });
  text.setPadding(plate === undefined ? 0 : Math.round(5 * ratio), 0);
  text.setText(content).setScale(1 / ratio);
}

function fit(content: string, style: LabelStyle): [string, LabelStyle] {
  const { maxWidth = Infinity } = style;
  const shrink = maxWidth / textWidth(content, style);
  if (shrink >= 1) return [content, style];

  const smaller = { ...style, size: Math.max(SMALLEST_SIZE, Math.floor(style.size * shrink)) };
  const letters = Array.from(graphemes.segment(content), ({ segment }) => segment);
  let shown = content;
  while (letters.length > 1 && textWidth(shown, smaller) > maxWidth) {
    letters.pop();
    shown = `${letters.join("")}…`;
  }
  return [shown, smaller];
}
