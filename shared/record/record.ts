/**
 * A match is its record: settings, a seed, and a list of actions that only ever grows. Everything
 * else is worked out from it by the rules.
 *
 * The record keeps what happened as well as what was asked for, because Rapier repeats exactly on
 * one platform only, and because the ice may be retuned.
 */
import type { Action, Opening } from "../match/actions.ts";

export const RECORD_VERSION = 1;

export interface MatchHeader extends Opening {
  readonly version: typeof RECORD_VERSION;
  readonly id: string;
  /** In ISO 8601. */
  readonly createdAt: string;
  /** The source of all chance in the match. It stays on the server until the match is over. */
  readonly seed?: string;
}

export interface MatchRecord extends MatchHeader {
  readonly actions: readonly Action[];
}
