import type { Team } from "../curling/stones.ts";
import type { Finish } from "../match/match.ts";

/** What an absent player is told of. */
export interface Tidings {
  readonly kind: "turn" | "ended" | "rematch" | "joined" | "asked" | "called" | "soon" | "overdue";
  readonly teams: readonly { readonly name: string; readonly total: number }[];
  readonly end: number;
  readonly winner?: Team | 0;
  readonly finish?: Finish | "";
  /** For how long it stays true, in ms, where a clock runs. */
  readonly lasts?: number;
  /** Of whoever has joined or asks, or of the event that has called the game. */
  readonly name?: string;
  /** Of a league's reminder: its id, the fixture's date as an ISO time, and the league's time zone. */
  readonly event?: string;
  readonly due?: string;
  readonly zone?: string;
  /** A teammate is at the match, so it is shown without a sound. */
  readonly quiet?: boolean;
}

/** What a push holds, as JSON. */
export interface PushMessage {
  readonly title: string;
  readonly body: string;
  readonly lang: string;
  /** Relative to the site. */
  readonly url: string;
  /** The room's code. A message replaces an earlier one with the same tag. */
  readonly tag: string;
  /** For a call to a game. The device sends it back, to say that it has been told. */
  readonly receipt?: string;
  readonly quiet?: boolean;
}
