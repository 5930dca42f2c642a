/** In characters as a reader counts them. */
export const MAX_NAME_LENGTH = 24;
/** A letter can carry any number of accents, so the raw length needs a bound of its own. */
const CODE_UNITS_EACH = 11;
/** Line breaks, halves of characters, and the overrides that would reverse the text around a name. */
const UNFIT = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;

/** The segmenter is made on first use, so that a browser without one can still load and report that. */
let graphemes: Intl.Segmenter | undefined;

/** The characters of a text, as a reader counts them. */
export const lettersOf = (text: string): string[] =>
  Array.from((graphemes ??= new Intl.Segmenter()).segment(text), ({ segment }) => segment);

export const isName = (text: string, most = MAX_NAME_LENGTH): boolean =>
  text.length <= CODE_UNITS_EACH * most &&
  !UNFIT.test(text) &&
  (text.length <= most || lettersOf(text).length <= most);

/** A key shared by names that differ only in case or spacing. Some accounts are stored under it. */
export const literalKeyOf = (name: string): string =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replaceAll(/\s+/g, " ")
    .trim();

/**
 * A key shared by names that read alike, whichever quotes and dashes a keyboard has put in. Accounts are
 * stored under it, so a change needs a migration.
 */
export const keyOf = (name: string): string =>
  literalKeyOf(name)
    .replaceAll(/[’‘‚‛ʼ`′]| \u0301/g, "'")
    .replaceAll(/[“”„«»]/g, '"')
    .replaceAll(/[‐‒–—―−]/g, "-");

/** As `keyOf`, and without accents: for searching, and for what is typed from memory. */
export const looseKeyOf = (name: string): string =>
  keyOf(name).normalize("NFD").replaceAll(/\p{M}/gu, "");

/** What the server calls those who have taken no name. */
export const DEFAULT_NAME = {
  computer: "Computer",
  team: (team: number): string => `Team ${team}`,
  player: (id: number): string => `Player ${id}`,
} as const;

/** Which kind of default name `name` is, if any. */
export function asDefaultName(
  name: string,
): { readonly kind: keyof typeof DEFAULT_NAME; readonly number: number } | undefined {
  const number = Number(/\d+$/.exec(name)?.[0] ?? 0);
  if (name === DEFAULT_NAME.computer) return { kind: "computer", number };
  const kind = (["team", "player"] as const).find((each) => name === DEFAULT_NAME[each](number));
  return kind && { kind, number };
}

export const splitAtSpaces = (list: string): string[] => list.trim().split(/\s+/);

export const givenName = (name: string): string => name.split(" ")[0]!;
