import { keyOf, looseKeyOf } from "../../shared/curling/names.ts";
import en from "../../shared/strings/languages/en.ts";
import fr from "../../shared/strings/languages/fr.ts";

const bare = (name: string): string => looseKeyOf(name).replace(/ \d+$/, " 1");

const RESERVED = new Set(
  [en, fr]
    .flatMap(({ computer, seats }) => [computer.name, seats.you, seats.team(1), seats.player(1)])
    .map(bare),
);

/** Whether a name is empty, or is what the game calls someone with no name in any of its languages. */
export const isReserved = (name: string): boolean => keyOf(name) === "" || RESERVED.has(bare(name));
