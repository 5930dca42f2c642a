/** The state that Colyseus syncs to every device. Fields only: the rules are in `match/`. */
import { schema, t, type FieldsAndMethods, type SchemaType } from "@colyseus/schema";

const named = <Fields extends FieldsAndMethods>(name: string, fields: Fields) =>
  schema(fields, name);

const stoneFields = () => ({
  team: t.uint8(),
  n: t.uint8(),
  x: t.float32(),
  y: t.float32(),
  angle: t.float32(),
});

export const StoneState = named("Stone", stoneFields());
export type StoneState = SchemaType<typeof StoneState>;

export const OutStoneState = named("OutStone", { ...stoneFields(), reason: t.string() });
export type OutStoneState = SchemaType<typeof OutStoneState>;

export const TeamState = named("Team", {
  name: t.string(),
  crest: t.string(),
  total: t.uint16(),
  stonesRemaining: t.uint8(),
  powerPlayUsed: t.boolean(),
  wantsRematch: t.boolean(),
});

export const EndScoreState = named("EndScore", { team1: t.uint8(), team2: t.uint8() });

export const PlayerState = named("Player", {
  id: t.uint32(),
  name: t.string(),
  seat: t.string(),
  connected: t.boolean(),
  /** By the owner. They may only watch. */
  removed: t.boolean().optional(),
});
export type PlayerState = SchemaType<typeof PlayerState>;

/** `player` `wants` a seat, or a "say". Any of the `deciders` can answer, unless it has been `declined`. */
export const RequestState = named("Request", {
  player: t.uint32(),
  name: t.string(),
  wants: t.string(),
  deciders: t.array("uint32"),
  declined: t.boolean(),
});

/** `team` is "1", "2" or "both". */
export const ComputerState = named("Computer", {
  team: t.string(),
  level: t.string(),
  level2: t.string().optional(),
});

const SettingsState = named("Settings", {
  rules: t.string(),
  ends: t.uint8(),
  pace: t.string(),
  delivery: t.string(),
  listed: t.boolean(),
  rated: t.boolean(),
  computer: t.ref(ComputerState).optional(),
  stones: t.uint8(),
  guide: t.boolean(),
  sweeping: t.boolean(),
  ice: t.string(),
  clock: t.uint8(),
  firstHammer: t.string(),
  tiebreak: t.string(),
});

const PointState = named("Point", { x: t.float64(), y: t.float64() });

const CallState = named("Call", { broom: PointState, speed: t.float64(), curl: t.string() });

/** The shot that the team on turn is lining up. */
export const AimState = named("Aim", {
  /** The `id` of the player whose call it is, or 0 for the computer or nobody. */
  by: t.uint32(),
  broom: PointState,
  weight: t.string(),
  curl: t.string(),
  /** What the computer calls the shot. */
  intent: t.string(),
});

/** `serial` rises with each phrase, so that the same one can be said twice. */
export const SaidState = named("Said", { serial: t.uint32(), by: t.uint32(), phrase: t.string() });

/** A rated match is waiting for `team`. With no `seconds` left, the other team has `choices`. */
export const PauseState = named("Pause", {
  team: t.uint8(),
  seconds: t.uint16(),
  choices: t.array("string"),
  /** If the team has not been here since the room was loaded: "host" or "server", whichever closed it. */
  closedBy: t.string(),
  /** The team's page has not shown the match, so it cannot forfeit. */
  unseen: t.boolean(),
});

export const MissState = named("Miss", { speed: t.float64(), line: t.float64() });

export const ViolationState = named("Violation", {
  rule: t.string(),
  restored: t.boolean(),
  before: t.array(StoneState),
  after: t.array(StoneState),
});

export const ShotState = named("Shot", {
  team: t.uint8(),
  n: t.uint8(),
  by: t.string(),
  call: CallState,
  hogToHog: t.float32(),
  out: t.array(OutStoneState),
  miss: t.ref(MissState).optional(),
  violation: t.ref(ViolationState).optional(),
  /** Once it has stopped, if it was a person's and worth naming. */
  feat: t.string().optional(),
  timedOut: t.boolean().optional(),
});
export type ShotState = SchemaType<typeof ShotState>;

export const FinishedEndState = named("FinishedEnd", {
  hammer: t.uint8(),
  stones: t.array(StoneState),
});
export type FinishedEndState = SchemaType<typeof FinishedEndState>;

/** `id` is a player's, or 0 or less for the computer's sweepers. `effort` is what they manage. */
export const BrushState = named("Brush", {
  id: t.int32(),
  team: t.uint8(),
  name: t.string(),
  effort: t.float32(),
  breath: t.float32(),
});

export const ConditionsState = named("Conditions", {
  friction: t.float64(),
  cw: t.float64(),
  ccw: t.float64(),
});

export const MeasuredState = named("Measured", { ...stoneFields(), distance: t.float64() });

export const ButtonDrawState = named("ButtonDraw", {
  purpose: t.string(),
  throws: t.array(MeasuredState),
  winner: t.uint8(),
  byLot: t.boolean(),
});
export type ButtonDrawState = SchemaType<typeof ButtonDrawState>;

/** The event of which the match is a game. */
export const EventState = named("Event", {
  id: t.string(),
  game: t.string(),
  name: t.string(),
  paused: t.boolean(),
  /** Until the game is under way: the teams that have nobody here. */
  missing: t.array("uint8"),
  /** Seconds until those forfeit, if they will. */
  forfeitIn: t.uint8().optional(),
  /** One of those could not be told of the game, so the organiser decides. */
  untold: t.boolean(),
});

/** The room's match before this one. */
export const PreviousState = named("Previous", {
  matchId: t.string(),
  winner: t.uint8(),
  finish: t.string(),
  lapse: t.string(),
  lapseTeam: t.uint8(),
  teams: t.array(TeamState),
  scoreboard: t.array(EndScoreState),
  ratingChange: t.uint16(),
});

export const CurlingState = named("CurlingState", {
  matchId: t.string(),
  code: t.string(),
  settings: SettingsState,
  phase: t.string(),
  shot: t.uint32(),
  end: t.uint16(),
  hammer: t.uint8(),
  turnTeam: t.uint8(),
  winner: t.uint8(),
  finish: t.string(),
  choices: t.array("string"),
  /** The first end that was played here. Those before it came with a position. */
  firstEnd: t.uint16(),
  fromPosition: t.boolean(),
  powerPlay: t.boolean(),
  teams: t.array(TeamState),
  scoreboard: t.array(EndScoreState),
  stones: t.array(StoneState),
  players: t.map(PlayerState),
  /** When the stones stood as they do, in ms from the latest release. Clients interpolate by it. */
  clock: t.number(),
  locked: t.boolean(),
  pause: t.ref(PauseState).optional(),
  /** What the winner of a rated match gained, and the loser lost. */
  ratingChange: t.uint16(),
  said: t.ref(SaidState).optional(),
  aim: t.ref(AimState).optional(),
  lastShot: t.ref(ShotState).optional(),
  lastEnd: t.ref(FinishedEndState).optional(),
  lapse: t.string(),
  lapseTeam: t.uint8(),
  previous: t.ref(PreviousState).optional(),
  /** Everyone who has been on the moving stone. */
  brushes: t.array(BrushState),
  /** Where there is sweeping: about the y at which the moving stone would stop if it were left alone. */
  stopsAt: t.float32().optional(),
  /** Of unknown ice: what the stones have shown, and once the match is over, the truth. */
  conditions: t.ref(ConditionsState).optional(),
  /** Whole seconds for the throw or decision, while the clock runs. */
  timeLeft: t.uint8().optional(),
  buttonDraw: t.ref(ButtonDrawState).optional(),
  event: t.ref(EventState).optional(),
  /** The `id` of the player who owns the room or stands in, or 0. */
  owner: t.uint32(),
  seatsLocked: t.boolean(),
  requests: t.array(RequestState),
  /** The name of whoever conceded. */
  concededBy: t.string(),
});
export type CurlingState = SchemaType<typeof CurlingState>;
