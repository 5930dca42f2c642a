import type { Level } from "../../shared/match/options.ts";

/** Each level's four curlers, from lead to skip. The level goes by its skip's name. */
export const COMPUTER_RINKS = {
  beginner: ["Pip", "Tilly", "Gus", "Archie"],
  club: ["Dev", "Elsie", "Remy", "Morag"],
  champion: ["Sana", "Anders", "Yuki", "Ingrid"],
} as const satisfies Record<Level, readonly string[]>;
