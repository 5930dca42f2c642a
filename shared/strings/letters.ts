export const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** Ends a sentence whose last word is a name, which may bring a mark of its own. */
export const closed = (words: string, mark = "."): string =>
  /[.!?…]\u2069?$/.test(words) ? words : words + mark;
