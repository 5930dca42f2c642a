/** In characters as a reader counts them. */
export const MAX_NAME_LENGTH = 24;
/** A letter can carry any number of accents, so the raw length needs a bound of its own. */
const MAX_CODE_UNITS = 11 * MAX_NAME_LENGTH;
/** Line breaks, halves of characters, and the overrides that would reverse the text around a name. */
const UNFIT = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;

const graphemes = new Intl.Segmenter();

export const isName = (text: string): boolean =>
  text.length <= MAX_CODE_UNITS &&
  !UNFIT.test(text) &&
  [...graphemes.segment(text)].length <= MAX_NAME_LENGTH;
