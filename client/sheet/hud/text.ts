/** How the HUD's longer texts are broken into lines, so that none is cut short. */
import {
  type Block,
  fits,
  halve,
  halveName,
  type Lettering,
  pack,
  wrap,
} from "../scene/lettering.ts";

const SEPARATOR = " · ";

/** On one line while that can be read, and otherwise on two. */
export function nameBlock(name: string, style: Lettering): Block {
  if (fits({ lines: [name], size: 10 }, style)) return { lines: [name], size: style.size };
  return { lines: halveName(name, { ...style, size: 9 }), size: 9 };
}

/** On as few lines as hold it, up to three. It breaks between phrases if it can. */
export function statusBlock(phrases: readonly string[], style: Lettering): Block {
  const whole = phrases.join(SEPARATOR);
  const halves = halve(phrases, SEPARATOR, style);
  const small = { ...style, size: 10 };
  const choices: Block[] = [
    { lines: [whole], size: style.size },
    { lines: halves, size: halves.length > 1 ? 11 : 12 },
    { lines: halves, size: 10 },
    { lines: pack(phrases, SEPARATOR, small), size: 10 },
    { lines: wrap(whole, small), size: 10 },
  ];
  const chosen = choices.find((block) => block.lines.length <= 3 && fits(block, style));
  return chosen ?? { lines: wrap(whole, { ...style, size: 9 }, 3), size: 9 };
}

/** There is room for two lines under a caption's title. */
export const captionLines = (lines: readonly string[], style: Lettering): string[] =>
  lines.flatMap((line) => wrap(line, style, lines.length > 1 ? 1 : 2));
