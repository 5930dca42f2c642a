/** A match at one moment. The functions that make the next one are in `advance.ts`. */
import type { Call, Miss } from "../curling/calls.ts";
import type { OutStone, Stone, StoneId, Team } from "../curling/stones.ts";
import type { Badge, ByTeam } from "../curling/teams.ts";
import type { Conditions } from "../ice/conditions.ts";
import type { Wear } from "../ice/patches.ts";
import type { Reading } from "../ice/reading.ts";
import type { Sweep } from "../ice/sweeping.ts";
import type { ButtonDraw } from "./button-draw.ts";
import type { Violation } from "./judging.ts";
import type { Lineups } from "./skill/lineups.ts";
import type { Account, Fixture } from "./parties.ts";
import type { EndScore } from "./scoring.ts";
import type { Settings } from "./settings-schema.ts";
import type { TourGame } from "./skill/rink-schema.ts";

export const CHOICES = ["restore", "leave", "hammer", "first", "powerLeft", "powerRight"] as const;
export type Choice = (typeof CHOICES)[number];

type Phase = "aiming" | "sliding" | "deciding" | "over";
export type Finish = "played" | "conceded" | "ranOut" | "forfeited" | "awarded" | "void";

/** Why a match was not played out: a team was gone or did not play, both were gone, or one left its event. */
export const LAPSES = ["away", "slow", "bothAway", "withdrawn"] as const;
export type Lapse = (typeof LAPSES)[number];

/** A throw, and as much as is known of what came of it. */
export interface Shot extends StoneId {
  readonly by: string;
  readonly call: Call;
  readonly miss?: Miss;
  /** The clock threw it. */
  readonly timedOut?: boolean;
  readonly sweeps?: readonly Sweep[];
  /** In seconds, or 0 until the stone has reached the far hog line. */
  readonly hogToHog: number;
  readonly out: readonly OutStone[];
  readonly violation?: Violation;
}

export interface FinishedEnd {
  readonly hammer: Team;
  readonly stones: readonly Stone[];
}

/** Sweeping done by the curlers at these `places` in the lineup, in seconds at full effort. */
export interface Stint {
  readonly end: number;
  readonly team: Team;
  readonly places: readonly number[];
  readonly seconds: number;
}

export interface Match {
  readonly settings: Settings;
  /** On unknown ice, `conditions` is the truth, if it may be known, and `reading` is what has been seen. */
  readonly conditions?: Conditions;
  readonly reading?: Reading;
  readonly wear?: Wear;
  readonly badges: ByTeam<Badge>;
  readonly lineups?: Lineups;
  /** The accounts for which the seats are reserved, once there are two. */
  readonly players?: ByTeam<Account>;
  readonly event?: Fixture;
  readonly tour?: TourGame;
  /** The sweeping done so far, kept only for curlers who tire from end to end. */
  readonly stints?: readonly Stint[];
  /** Who won the lot. */
  readonly lot: Team;
  readonly phase: Phase;
  /** Throws finished in the match. */
  readonly shot: number;
  /** A draw to the button for first hammer is end 0, and a tie-break is the end after the last. */
  readonly end: number;
  /** The team with hammer or, until the choice that opens an end is made, the team with that choice. */
  readonly hammer: Team;
  readonly turnTeam: Team;
  /** Stones released in this end, by both teams. */
  readonly thrown: number;
  /** The number that each team's latest stone had. */
  readonly numbered: ByTeam<number>;
  /** The stones at rest and in play. While `sliding`, they are as they lay before the throw. */
  readonly stones: readonly Stone[];
  readonly scoreboard: readonly EndScore[];
  /** Who had hammer in each end of `scoreboard`, or 0 for an end that came with a starting position. */
  readonly hammers: readonly (Team | 0)[];
  /** The end in which each team took its power play, or 0. */
  readonly powerPlays: ByTeam<number>;
  readonly winner?: Team;
  readonly finish?: Finish;
  readonly concededBy?: string;
  readonly lapse?: Lapse;
  /** Whose lapse it was, unless it was both teams'. */
  readonly lapseTeam?: Team;
  readonly lastShot?: Shot;
  /** Each team's latest call, and how many times running it has been made. */
  readonly habits?: Partial<ByTeam<{ readonly call: Call; readonly times: number }>>;
  /** The thinking time that each team has used, in seconds. */
  readonly thought?: ByTeam<number>;
  /** What the clock has decided for a team, until the next stone is thrown. */
  readonly clockChose?: { readonly team: Team; readonly choice: Choice };
  /** The ids of those who swept the last stone that was swept. */
  readonly crew?: ReadonlySet<number>;
  readonly lastEnd?: FinishedEnd;
  /** The latest draw to the button. */
  readonly buttonDraw?: ButtonDraw;
}
