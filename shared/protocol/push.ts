import type { Team } from "../curling/stones.ts";
import type { Finish } from "../match/match.ts";

/** What an absent player is told of. */
export interface Tidings {
  readonly kind: "turn" | "ended" | "rematch" | "joined" | "asked" | "called" | "soon" | "overdue";
  readonly teams: readonly { readonly name: string; readonly total: number }[];
  readonly end: number;
  readonly winner?: Team | 0;
  readonly finish?: Finish | "";
  /** How long the news stays true, in ms, if a clock is running. */
  readonly lasts?: number;
  /** The name of whoever has joined or asked, or of the event that has called the game. */
  readonly name?: string;
  /**
   * In a league's reminder: the league's id, the fixture's date as an ISO time, and the league's time zone.
   */
  readonly event?: string;
  readonly due?: string;
  readonly zone?: string;
  /** A teammate is at the match, so the notification is shown without a sound. */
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
  /** Sent with a call to a game. The device sends it back to confirm that it has been told. */
  readonly receipt?: string;
  readonly quiet?: boolean;
}
