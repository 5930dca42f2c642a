import { asDefaultName } from "../curling/names.ts";
import { presetOf, type Format } from "../match/presets.ts";
import { isolated } from "./direction.ts";
import type { Strings } from "./languages/en.ts";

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
