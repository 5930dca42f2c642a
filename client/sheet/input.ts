/** What the sheet is given. A live match, the practice sheet and a replay each adapt to it. */
import type { ReadonlySignal } from "@preact/signals";
import type { Miss } from "../../shared/curling/calls.ts";
import type { Point } from "../../shared/curling/sheet.ts";
import type { Outcome, Stone, StoneId, Team } from "../../shared/curling/stones.ts";
import type { Brush, Side } from "../../shared/ice/sweeping.ts";
import type { Measured } from "../../shared/match/button-draw.ts";
import type { Violation } from "../../shared/match/judging.ts";
import type { Shot } from "../../shared/match/match.ts";
import type { MatchView } from "../../shared/protocol/match-view.ts";
import type { LinedUp } from "../../shared/protocol/room-view.ts";
import type { Arrow } from "../../shared/puzzles/lesson.ts";
import type { EndShot } from "../../shared/record/timeline.ts";
import type { Aim } from "./aim.ts";

/** Why Throw is disabled. */
export type Hindrance =
  "offline" | "over" | "paused" | "sending" | "moving" | "deciding" | "watching" | "waiting";

/** How long a close measure holds back an end's result, in ms. */
export const SUSPENSE_MS = 2400;

/** What is on the ice: the end in play, or a finished one. */
export interface Picture {
  readonly end: number;
  readonly live: boolean;
  /** The number of throws that have finished. */
  readonly shot: number;
  /** The throw under way. The stones' places then come from `stonesNow`, and not from here. */
  readonly sliding?: Shot;
  readonly linedUp?: LinedUp;
  readonly stones: readonly Stone[];
  readonly counters: readonly Stone[];
  /** The stones that decide the count and are too close to judge by eye. */
  readonly close: readonly Stone[];
  readonly measuring?: boolean;
  /** In a draw to the button, the stones of this try that have been measured. */
  readonly drawn?: readonly Measured[];
  /** The end hangs on the `close` stones, and its result is held back while the stick goes round. */
  readonly suspense?: boolean;
  /** The latest throw's violation, while it explains the stones on the ice. */
  readonly violation?: Violation;
  readonly guardZone?: boolean;
  readonly shots: readonly EndShot[];
  readonly inspected?: EndShot;
  /** The next stone is in the hack, about to be let go by hand. */
  readonly delivering?: boolean;
  /** The stone that the arrow keys move. */
  readonly held?: Stone;
  readonly arrows?: readonly Arrow[];
  /** What the call would do. */
  readonly preview?: Pick<Outcome, "paths" | "stones">;
}

/** The facts from which the sheet's words are made. */
export interface Subject {
  readonly state: MatchView;
  readonly picture: Picture;
  /** On these teams a thrower goes by name, even without having taken one. */
  readonly sharedTeams?: readonly Team[];
  /** The keys are Guard, Draw and Hit, and the words have no metres or times. */
  readonly fewWeights?: boolean;
}

/** Something worth a cheer. It is shown once for each `key`. */
export interface Cheer {
  readonly key: number;
  readonly team: Team;
  readonly title: string;
  readonly aside?: string;
}

export interface SheetView extends Subject {
  readonly cheer?: Cheer;
  /** An occasion for which the arena has a special scene. */
  readonly occasion?: "home" | "win";
  /** The sheet is for spectators, so it is shown in the arena however its stones were thrown. */
  readonly watched?: boolean;
  /** This is the practice sheet, a drill, a puzzle or a lesson. */
  readonly practice?: boolean;
  /** The text above the teams' names. */
  readonly label?: string;
  /** Shown in place of the score, where there is none. */
  readonly caption?: { readonly title: string; readonly lines: readonly string[] };
  /** The text between the stone markers. It is in the team's colour while the turn is `yours`. */
  readonly headline: string;
  readonly yours?: boolean;
  /** The line above the ice, as phrases. It is drawn with the `aim`, and spoken without. */
  status(aim?: Aim): string[];
  /** Spoken before the headline. */
  readonly news?: readonly string[];
  readonly hidesHammer?: boolean;
  readonly menuOpen?: boolean;
  /** A finished end that was tapped on the scoreboard. */
  readonly reviewedEnd?: number;
  readonly hindrance?: Hindrance;
  /** The player may line up a shot, throw it, and drag stones. */
  readonly aiming?: boolean;
  readonly mayThrow?: boolean;
  readonly arranging?: boolean;
  /** The player may sweep during this throw, which is their own team's or the other's. */
  readonly sweeps?: "own" | "theirs";
}

/** The sweeping of a throw, at one moment. */
export interface Swept {
  readonly brushes: readonly (Brush & { readonly own?: boolean })[];
  /** Roughly the y at which the stone would stop if it were not swept. */
  readonly stopsAt?: number;
  /** The stone that this device's brush goes to. */
  readonly ownStone?: StoneId;
}

/** What drives a sheet. A sheet that is only watched needs just `view` and `stonesNow`. */
export interface SheetSource {
  readonly view: ReadonlySignal<SheetView | undefined>;
  stonesNow(): readonly Stone[];
  inspect?(shot: number | undefined): void;
  toggleMeasure?(): void;
  readonly aim?: ReadonlySignal<Aim>;
  adjustAim?(change: (aim: Aim) => Aim): void;
  /** With delivery by hand, this only takes the stone to the hack. It is then released, or called off. */
  throwStone?(): void;
  /** Lets the stone go. Without a `miss`, the stone is delivered for the player. */
  release?(miss?: Miss): void;
  callOff?(): void;
  sweptNow?(): Swept | undefined;
  /** `effort` runs from 0 to 1. This is called many times a second while the view `sweeps`. */
  sweep?(effort: number, side?: Side): void;
  /** Moves a stone while the view is `arranging`. A drag is any number of moves, and then a drop. */
  moveStone?(stone: StoneId, to: Point): void;
  dropStone?(stone: StoneId): void;
  holdNextStone?(): void;
}
