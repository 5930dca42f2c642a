/** Room codes. */

/** Without the look-alikes 0/O/Q, 1/I/L, 2/Z, 5/S, 8/B and U/V. */
const ALPHABET = "34679ACDEFGHJKMNPRTWXY";
export const GENERATED_CODE_LENGTH = 6;

export const CODE_RULE = "A room code is 4 to 24 letters, digits or hyphens.";

/** The code as the server reports it, or nothing if the text is no code. */
export function normaliseCode(text: string): string | undefined {
  const code = text.trim();
  return /^[A-Za-z0-9-]{4,24}$/.test(code) ? code.toUpperCase() : undefined;
}

/** Spells a code with one character for each random whole number. */
export const codeFrom = (random: Iterable<number>): string =>
  Array.from(random, (value) => ALPHABET[value % ALPHABET.length]).join("");
