/** Measures text, and fits it to a width. Sizes are in CSS pixels. */
import { lettersOf } from "../../../shared/curling/names.ts";
import { FONT } from "./theme.ts";

export interface Lettering {
  readonly size: number;
  readonly weight?: number;
  /** Longer text is set smaller, then narrower, and only then cut short. */
  readonly maxWidth?: number;
}

/** Lines of text, and the size to set them in. */
export interface Block {
  readonly lines: readonly string[];
  readonly size: number;
}

const SMALLEST_SIZE = 10;
/** The narrowest that text is squeezed, as a share of the letters' own width. */
const NARROWEST = 0.6;
const ruler = document.createElement("canvas").getContext("2d")!;
/** Cached widths, since some labels are measured on every frame. */
const widths = new Map<string, number>();
const MOST_REMEMBERED = 500;
document.fonts.addEventListener("loadingdone", () => widths.clear());

export function textWidth(content: string, { size, weight = 600 }: Lettering): number {
  const key = `${weight} ${size} ${content}`;
  if (!widths.has(key)) {
    if (widths.size >= MOST_REMEMBERED) widths.clear();
    ruler.font = `${weight} ${size}px ${FONT}`;
    widths.set(key, ruler.measureText(content).width);
  }
  return widths.get(key)!;
}

export const fits = ({ lines, size }: Block, style: Lettering): boolean =>
  lines.every((line) => textWidth(line, { ...style, size }) <= (style.maxWidth ?? Infinity));

/** Puts as many `pieces` on each line as fit the style's `maxWidth`, with `joint` between them. */
function pack(pieces: readonly string[], joint: string, style: Lettering): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const longer = `${lines.at(-1)}${joint}${piece}`;
    if (lines.length > 0 && textWidth(longer.trimEnd(), style) <= (style.maxWidth ?? Infinity))
      lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}

/** Breaks text between words. Rather than take more than `most` lines, it lets them run over. */
export function wrap(content: string, style: Lettering, most = Infinity): string[] {
  // A figure keeps its unit.
  const lines = pack(content.split(/ (?!(?:c?m|s)(?:[ ,)/]|$))/), " ", style);
  if (lines.length <= most) return lines;
  return wrap(content, { ...style, maxWidth: Math.max(1, style.maxWidth!) * 1.04 }, most);
}

/** The two lines most alike in length that the `pieces` make. */
export function halve(pieces: readonly string[], joint: string, style: Lettering): string[] {
  const widthOf = (lines: string[]): number =>
    Math.max(...lines.map((line) => textWidth(line, style)));
  let best = [pieces.join(joint)];
  for (let cut = 1; cut < pieces.length; cut++) {
    const pair = [pieces.slice(0, cut), pieces.slice(cut)].map((half) => half.join(joint).trim());
    if (widthOf(pair) < widthOf(best)) best = pair;
  }
  return best;
}

/** A name on two lines: broken after a space or a hyphen if that fits, and otherwise anywhere. */
export function halveName(name: string, style: Lettering): string[] {
  const lines = halve(name.match(/[^ -]*[ -]+|[^ -]+/g) ?? [], "", style);
  const roomy = { ...style, maxWidth: (style.maxWidth ?? Infinity) * 1.2 };
  return fits({ lines, size: style.size }, roomy) ? lines : halve(lettersOf(name), "", style);
}

/** One line as it is to be set. `squeeze` is the share of its own width that it takes. */
export function fit(
  content: string,
  style: Lettering,
): { shown: string; size: number; squeeze: number } {
  const { maxWidth = Infinity } = style;
  const shrink = maxWidth / textWidth(content, style);
  if (shrink >= 1) return { shown: content, size: style.size, squeeze: 1 };

  const size = Math.min(style.size, Math.max(SMALLEST_SIZE, Math.floor(style.size * shrink)));
  const squeezeOf = (line: string): number =>
    Math.min(1, maxWidth / textWidth(line, { ...style, size }));
  const letters = lettersOf(content);
  let shown = content;
  while (letters.length > 1 && squeezeOf(shown) < NARROWEST) {
    letters.pop();
    shown = `${letters.join("")}…`;
  }
  return { shown, size, squeeze: squeezeOf(shown) };
}
