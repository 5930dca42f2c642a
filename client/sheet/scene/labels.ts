import type * as Phaser from "phaser";
import type { Layers } from "./layers.ts";
import { fit, textWidth, type Lettering } from "./lettering.ts";
import type { Size } from "./rects.ts";
import { css, FONT } from "./theme.ts";

type Text = Phaser.GameObjects.Text;

export interface LabelStyle extends Lettering {
  readonly colour: number;
  /** Which point of the text stands at x: 0 its left, 0.5 its middle, 1 its right. */
  readonly anchor?: number;
  /** The colour of a plate behind the text. */
  readonly plate?: number;
}

/** The space on either side of the text on a plate, in pixels. */
const PADDING = 5;

/** The room that a label takes. */
export function sizeOf(content: string, style: LabelStyle): Size {
  const width = Math.min(textWidth(content, style), style.maxWidth ?? Infinity);
  return style.plate === undefined
    ? { width, height: style.size }
    : { width: width + 2 * PADDING, height: style.size * 1.5 + 1 };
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
      text: this.place(scene.add.text(0, 0, "", { metrics: metricsFor(1) })),
      key: "",
    });
    const key = JSON.stringify([content, style, ratio]);
    if (slot.key !== key) paint(slot.text, content, style, ratio);
    slot.key = key;

    // Whole canvas pixels keep the letters sharp.
    const left = Math.round((x - slot.text.displayWidth * (style.anchor ?? 0.5)) * ratio);
    const top = Math.round(y * ratio - slot.text.height / 2);
    slot.text.setPosition(left / ratio, top / ratio).setVisible(true);
  }
}

/** Fixed metrics leave room for accents and emoji, and spare Phaser a scan of the pixels. */
const metricsFor = (pixels: number): Phaser.Types.GameObjects.Text.TextMetrics => ({
  ascent: Math.round(pixels * 1.11),
  descent: Math.round(pixels * 0.39),
  fontSize: Math.round(pixels * 1.5),
});

/** Each of Phaser's setters would paint the text, so they are passed over and it is painted once. */
function paint(text: Text, content: string, style: LabelStyle, ratio: number): void {
  const { colour, plate, weight = 600 } = style;
  const { shown, size, squeeze } = fit(content, style);
  const pixels = size * ratio;
  const font = { fontFamily: FONT, fontStyle: String(weight), fontSize: `${pixels}px` };
  const backgroundColor = plate === undefined ? "transparent" : css(plate);
  const metrics = metricsFor(pixels);
  text.style.setStyle({ ...font, color: css(colour), backgroundColor, metrics }, false);
  text.padding.left = text.padding.right = plate === undefined ? 0 : Math.round(PADDING * ratio);
  if (text.text === shown) text.updateText();
  else text.setText(shown);
  text.setScale(squeeze / ratio, 1 / ratio);
}
