/** Finding curling's words in a text. */
import { type Term, TERMS } from "../../../shared/curling/terms.ts";
import { text } from "../../strings/text.ts";

export interface Found {
  readonly term: Term;
  readonly from: number;
  readonly to: number;
}

const patterns = new Map<string, RegExp>();

/** Safari 16 cannot look behind, so the first group is whatever comes before the word. */
function patternOf(forms: string): RegExp {
  if (!patterns.has(forms))
    patterns.set(forms, new RegExp(`(^|[^\\p{L}-])(${forms})(?![\\p{L}-])`, "iu"));
  return patterns.get(forms)!;
}

/** Each term's first use, in order. Of two that overlap, the longer counts: "guard zone" is not a guard. */
export function termsIn(words: string): Found[] {
  const all = TERMS.flatMap((term) => {
    const match = patternOf(text.help.terms[term][1]).exec(words);
    return match
      ? [{ term, from: match.index + match[1]!.length, to: match.index + match[0].length }]
      : [];
  }).toSorted((a, b) => b.to - b.from - (a.to - a.from));
  return all
    .filter(
      (each, at) => !all.slice(0, at).some(({ from, to }) => from < each.to && each.from < to),
    )
    .toSorted((a, b) => a.from - b.from);
}
