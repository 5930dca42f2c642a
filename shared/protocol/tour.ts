/** What the Tour's routes answer. Times are in ms since 1970. */
import type { Curler, FrozenRink } from "../match/skill/rink-schema.ts";
import type { Card } from "../tour/curlers.ts";
import type { Night } from "../tour/night.ts";
import type { Result } from "../tour/result.ts";
import type { OpenGame, Rink } from "../tour/rink.ts";
import type { Entrant, Season } from "../tour/seasons.ts";

/** `overall` rates a curler at their own place, or at the vacant place if they are on offer. */
export type CardView = Card & { readonly overall: number };

type AsKept =
  | "id"
  | "name"
  | "colour"
  | "crest"
  | "wins"
  | "losses"
  | "run"
  | "trophies"
  | "hall"
  | "greats"
  | "last";

export interface RinkView extends Pick<Rink, AsKept> {
  readonly curlers: readonly CardView[];
  readonly draft: readonly CardView[];
  /** While a draft is open: the place that is empty, from 0. */
  readonly vacancy?: number;
  readonly game: Pick<OpenGame, "matchId" | "code"> | null;
  readonly season: Pick<Season, "tier" | "round"> & {
    readonly rival: FrozenRink;
    /** The other seven rinks, in the order of the draw, and whether each is `out`. */
    readonly field: readonly (Entrant & { readonly out: boolean })[];
  };
  /** Sent only to the rink's keeper. */
  readonly own?: {
    /** The rink's game needs nothing more from the keeper, and the result is on its way. */
    readonly awaited: boolean;
    /** How many more games may be watched, if they are rationed, and the minutes until one is added. */
    readonly watches?: number;
    readonly nextWatch?: number;
    readonly night?: Night;
    /** Whether an account holds the rink. */
    readonly claimed: boolean;
  };
}

export interface History {
  /** The latest first. */
  readonly games: readonly (Result & { readonly finishedAt: number })[];
}

/** How a rink's copies have fared since some time. */
export interface CopyNews {
  readonly wins: number;
  readonly losses: number;
  /** The latest few, from the copy's side. */
  readonly games: readonly {
    readonly matchId: string;
    readonly against: { readonly id: string; readonly name: string };
    readonly won: boolean;
    readonly score: readonly [number, number];
    readonly farewell: Curler;
    readonly finishedAt: number;
  }[];
}

export interface Week {
  readonly rinks: readonly (Pick<Rink, "id" | "name" | "colour" | "crest"> & {
    readonly points: number;
  })[];
}
