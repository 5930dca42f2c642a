/** The places in a bracket. A game that has been drawn keeps its teams. */
import type { Bonspiel, Game, Pair } from "./bonspiel.ts";

export type Stage =
  "quarter" | "semi" | "final" | "oneTwo" | "threeFour" | "unbeaten" | "oneLoss" | "finalAgain";

export interface Slot {
  readonly slot: string;
  readonly round: number;
  readonly stage?: Stage;
  /** Null until known, and beside a bye. */
  readonly teams: Pair<string | null>;
  readonly bye?: boolean;
}

export const gameAt = ({ games }: Bonspiel, slot: string): Game | undefined =>
  games.find((game) => game.slot === slot);

/** Seeds from 0, from the top of a bracket down. The first meets the last, so byes go to the top seeds. */
export const spread = (rounds: number): number[] =>
  rounds === 0 ? [0] : spread(rounds - 1).flatMap((seed) => [seed, 2 ** rounds - 1 - seed]);
