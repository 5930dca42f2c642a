import { asDefaultName } from "../curling/names.ts";
import { presetOf, type Format } from "../match/presets.ts";
import type { Strings } from "./languages/en.ts";

/** The blocks of the scripts that run from right to left, and the mark that does. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A name without the marks that `isolated` puts round it. */
export const asTyped = (name: string): string => name.replaceAll(/[\u2068\u2069]/g, "");

/** For a name that is to stand among other words, which it would otherwise reorder. */
export const isolated = (name: string): string =>
  RIGHT_TO_LEFT.test(name) ? `\u2068${asTyped(name)}\u2069` : name;

/** A name that the server gave is put into the language. One that a person chose keeps its letters. */
export function wordFor(name: string, strings: Strings): string {
  const given = asDefaultName(name);
  if (!given) return isolated(name);
  return given.kind === "computer"
    ? strings.computer.name
    : strings.seats[given.kind](given.number);
}

/** For a format, where there is room for one word. */
export function formatInShort(format: Format, { settings }: Strings): string {
  const preset = presetOf(format);
  if (preset === "championship") return settings.championshipInShort;
  return preset ? settings.presets[preset] : settings.rules[format.rules];
}
