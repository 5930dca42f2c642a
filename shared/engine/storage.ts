import type { Action } from "../match/actions.ts";
import type { Match } from "../match/match.ts";
import { Refused } from "../problems.ts";

/** Where a match's actions are kept: the server's database, or a page's memory. */
export interface MatchStorage {
  /** Stores the action that leads from `before` to `after`. May throw `StoreUnavailable` or `Superseded`. */
  append(action: Action, before: Match, after: Match): Promise<void>;
}

/** The storage is down for now. */
export class StoreUnavailable extends Refused {
  constructor() {
    super({ code: "storeDown" });
  }
}

export const isOutage = (error: unknown): boolean => error instanceof StoreUnavailable;

/** Another process has written to the match, so what this one holds is out of date. */
export class Superseded extends Error {}
