/** How the HUD's longer texts are broken into lines, so that none is cut short. */
import { type Block, fits, halve, halveName, type Lettering, wrap } from "../scene/lettering.ts";

const SEPARATOR = " · ";
const SMALLEST_STATUS = 11;

/** Sets a name on one line if it is legible that way, and otherwise on two. */
export function nameBlock(name: string, style: Lettering): Block {
  if (fits({ lines: [name], size: 10 }, style)) return { lines: [name], size: style.size };
  return { lines: halveName(name, { ...style, size: 9 }), size: 9 };
}

/**
 * Sets the status on one or two lines, broken between phrases if possible. The last phrases are dropped
 * to keep it legible.
 */
export function statusBlock(phrases: readonly string[], style: Lettering): Block {
  const whole = phrases.join(SEPARATOR);
  const halves = halve(phrases, SEPARATOR, style);
  const small = { ...style, size: SMALLEST_STATUS };
  const choices: Block[] = [
    { lines: [whole], size: style.size },
    { lines: halves, size: halves.length > 1 ? SMALLEST_STATUS : 12 },
    { lines: wrap(whole, small), size: SMALLEST_STATUS },
  ];
  const chosen = choices.find((block) => block.lines.length <= 2 && fits(block, style));
  if (chosen) return chosen;
  return phrases.length > 1
    ? statusBlock(phrases.slice(0, -1), style)
    : { lines: wrap(whole, small, 2), size: SMALLEST_STATUS };
}

/** There is room for two lines under a caption's title. */
export const captionLines = (lines: readonly string[], style: Lettering): string[] =>
  lines.flatMap((line) => wrap(line, style, lines.length > 1 ? 1 : 2));
