import type { Team } from "../curling/stones.ts";
import type { Curler } from "../match/skill/rink-schema.ts";
import type { Tier } from "../match/skill/rink-terms.ts";
import type { Card } from "./curlers.ts";
import type { Review, Showing } from "./review.ts";
import type { Entrant } from "./seasons.ts";

/** A game, as its keeper is told of it and as the rink's history keeps it. A friendly has only the first part. */
export interface Result extends Omit<Review, "showings"> {
  readonly matchId: string;
  readonly tier: Tier;
  readonly rival: Entrant;
  readonly mvp?: Showing & { readonly team: Team; readonly place: number; readonly curler: Curler };

  /** `number` is the game's place among the rink's games, from 1, and `round` its knockout round, from 0. */
  readonly number?: number;
  readonly round?: number;
  readonly shutout?: boolean;
  readonly trophy?: boolean;
  /** The names of those who earned a mark, and of those whom that took into the Hall of Fame. */
  readonly marked?: readonly string[];
  readonly famed?: readonly string[];
  readonly farewell?: Card;
  readonly theirFarewell?: Curler;
  /** The newcomers on offer: one for a loser, who must take them, and two for a winner, who picks one. */
  readonly offer?: readonly Card[];
}
