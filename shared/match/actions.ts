import type { Call, Miss } from "../curling/calls.ts";
import type { Outcome } from "../curling/outcome.ts";
import type { Team } from "../curling/stones.ts";
import type { Badge, ByTeam } from "../curling/teams.ts";
import type { Settings } from "./settings.ts";

export interface ThrowAction {
  readonly type: "throw";
  /** How many throws were finished before this one. */
  readonly shot: number;
  readonly team: Team;
  /** The thrower's name. */
  readonly by: string;
  readonly call: Call;
  readonly miss?: Miss;
}

/** Follows every throw, once the stones have stopped. */
export interface RestAction {
  readonly type: "rest";
  readonly outcome: Outcome;
}

export const CHOICES = ["restore", "leave", "hammer", "first", "powerLeft", "powerRight"] as const;
export type Choice = (typeof CHOICES)[number];

export interface DecideAction {
  readonly type: "decide";
  readonly shot: number;
  readonly team: Team;
  readonly choice: Choice;
}

/** Someone who has claimed a name. */
export interface Account {
  readonly id: string;
  readonly name: string;
}

export type Action =
  | ThrowAction
  | RestAction
  | DecideAction
  | { readonly type: "configure"; readonly settings: Settings }
  | { readonly type: "badge"; readonly team: Team; readonly badge: Badge }
  | { readonly type: "concede" | "forfeit"; readonly team: Team }
  | { readonly type: "pair"; readonly players: ByTeam<Account> }
  | { readonly type: "void" };

/** All that the rules need to start a match. */
export interface Opening {
  readonly settings: Settings;
  /** Who won the draw for the first hammer, or for the first choice. */
  readonly hammer: Team;
  /** Carried over from the room's last match. */
  readonly badges?: ByTeam<Badge>;
}
