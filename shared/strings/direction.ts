/** The blocks of the scripts that run from right to left, and the mark that does. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A name without the marks that `isolated` puts round it. */
export const asTyped = (name: string): string => name.replaceAll(/[\u2068\u2069]/g, "");

/** For a name that is to stand among other words, which it would otherwise reorder. */
export const isolated = (name: string): string =>
  RIGHT_TO_LEFT.test(name) ? `\u2068${asTyped(name)}\u2069` : name;
