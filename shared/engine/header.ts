import type { Opening } from "../match/actions.ts";
import { lineupsFor } from "../match/skill/lineups.ts";
import type { Settings } from "../match/settings-schema.ts";
import { type MatchHeader, RECORD_VERSION } from "../record/record.ts";

/** Where a new match gets its chance and its date. */
export interface Origin {
  /** Returns secret random bytes, in hexadecimal. */
  randomHex(bytes: number): string;
  /** The current time, in ISO 8601. */
  now(): string;
}

export const MATCH_ID_BYTES = 10;

/** A new match's header. Fields in `given` override those drawn by chance or chosen by the players. */
export const headerFrom = (
  origin: Origin,
  settings: Settings,
  given: Partial<Opening> = {},
): MatchHeader => ({
  version: RECORD_VERSION,
  id: origin.randomHex(MATCH_ID_BYTES),
  createdAt: origin.now(),
  settings,
  hammer: parseInt(origin.randomHex(1), 16) % 2 === 0 ? 1 : 2,
  seed: origin.randomHex(16),
  ...(settings.computer && { lineups: lineupsFor(settings) }),
  ...given,
});
