/** The synced state as plain data. `state.ts` has the same names, with the types on the wire. */
import type { Feat } from "../analysis/feats.ts";
import type { ShotName } from "../analysis/shot-names.ts";
import type { Aimed } from "../curling/calls.ts";
import type { StoneId, Team } from "../curling/stones.ts";
import type { Brush } from "../ice/sweeping.ts";
import type { Shot } from "../match/match.ts";
import type { Fixture } from "../match/parties.ts";
import type { MatchView, TeamView } from "./match-view.ts";
import type { ClosedBy, Phrase, Remedy, Seat, Wanted } from "./room.ts";

export interface PlayerView {
  /** The same for every tab of one device. */
  readonly id: number;
  readonly name: string;
  readonly seat: Seat;
  readonly connected: boolean;
  /** Whether the owner has removed this player, who may then only watch. */
  readonly removed?: boolean;
}

/** `player` wants a seat or a say. Any of the `deciders` can answer, unless it has been `declined`. */
export interface RequestView {
  readonly player: number;
  readonly name: string;
  readonly wants: Wanted;
  readonly deciders: readonly number[];
  readonly declined: boolean;
}

/** `intent` is what the computer calls the shot. */
export type LinedUp = Aimed & { readonly intent?: ShotName | "" };

/** `by` is a player's `id`, or 0 for the computer or nobody. */
export type CalledShot = LinedUp & { readonly by: number };

/** A rated match is waiting for `team`. With no `seconds` left, the other team has `choices`. */
export interface PauseView {
  readonly team: Team;
  readonly seconds: number;
  readonly choices: readonly Remedy[];
  /** If the team has not been here since the room was loaded: who closed it. */
  readonly closedBy: ClosedBy | "";
  /** The team's page has not shown the match, so it cannot forfeit. */
  readonly unseen: boolean;
}

/** The event of which the match is a game. */
interface FixtureView extends Fixture {
  readonly name: string;
  readonly paused: boolean;
  /** Until the game is under way: the teams that have nobody here. */
  readonly missing: readonly Team[];
  /** Seconds until the missing teams forfeit, if they will. */
  readonly forfeitIn?: number;
  /** A missing team could not be told of the game, so the organiser decides. */
  readonly untold: boolean;
}

export type PreviousView = Pick<
  RoomView,
  "matchId" | "winner" | "finish" | "lapse" | "lapseTeam" | "teams" | "scoreboard" | "ratingChange"
>;

export interface RoomView extends MatchView {
  readonly matchId: string;
  readonly code: string;
  readonly teams: readonly (TeamView & { readonly wantsRematch: boolean })[];
  /** The last shot has a `feat` once it has stopped, if a person threw it and it is worth naming. */
  readonly lastShot?: Shot & { readonly feat?: Feat };
  readonly aim?: CalledShot;
  /** When the stones stood as they do, in ms from the latest release. Pages interpolate by it. */
  readonly clock: number;
  /** Everyone who has swept during this throw. */
  readonly brushes: readonly Brush[];
  /** Where there is sweeping: about the y at which the moving stone would stop if it were left alone. */
  readonly stopsAt?: number;
  /** For each team that may sweep just now: the stone that its brushes would go to. */
  readonly toSweep: readonly (StoneId & { readonly by: Team })[];
  /** The players, keyed by session id. */
  readonly players: Readonly<Record<string, PlayerView>>;
  /** The `id` of the player who owns the room or stands in, or 0. */
  readonly owner: number;
  readonly seatsLocked: boolean;
  readonly requests: readonly RequestView[];
  /** `serial` rises with each phrase, so that the same one can be said twice. */
  readonly said?: { readonly serial: number; readonly by: number; readonly phrase: Phrase };
  /** Whole seconds for the throw or decision, while the clock runs. */
  readonly timeLeft?: number;
  /** Where there is thinking time: the whole seconds that each team has left. */
  readonly thinkingLeft: readonly number[];
  /** Nobody can play until someone is back. `phase` is the one that play goes on from. */
  readonly paused?: boolean;
  readonly pause?: PauseView;
  /** What the winner of a rated match gained, and the loser lost. */
  readonly ratingChange?: number;
  readonly event?: FixtureView;
  /** The room's match before this one. */
  readonly previous?: PreviousView;
}

/** On the wire a pause is a phase, the computer's team is text, and a draw always has a winner, or 0. */
export function toWire(view: RoomView): object {
  const { settings, buttonDraw: draw } = view;
  const computer = settings.computer && {
    ...settings.computer,
    team: String(settings.computer.team),
  };
  return {
    ...view,
    phase: view.paused ? "paused" : view.phase,
    settings: { ...settings, computer },
    buttonDraw: draw && { ...draw, winner: draw.winner ?? 0, byLot: draw.byLot ?? false },
  };
}

export function fromWire(json: object): RoomView {
  const view = json as RoomView;
  const { settings, choices } = view;
  const paused = (view.phase as string) === "paused";
  const team = (Number(settings.computer?.team) as Team) || "both";
  return {
    ...view,
    paused,
    phase: paused ? (choices.length > 0 ? "deciding" : "aiming") : view.phase,
    settings: { ...settings, computer: settings.computer && { ...settings.computer, team } },
  };
}
