/** The state that Colyseus syncs to every device. `room-view.ts` says what each field means. */
import { type FieldsAndMethods, schema, type SchemaType, t } from "@colyseus/schema";
import { OPTION_NAMES, type OptionName, PLAIN_OPTIONS } from "../match/options.ts";

const named = <Fields extends FieldsAndMethods>(name: string, fields: Fields) =>
  schema(fields, name);

const stoneFields = () => ({
  team: t.uint8(),
  n: t.uint8(),
  x: t.float32(),
  y: t.float32(),
  angle: t.float32(),
});

const StoneState = named("Stone", stoneFields());

const OutStoneState = named("OutStone", { ...stoneFields(), reason: t.string() });

const TeamState = named("Team", {
  name: t.string(),
  crest: t.string(),
  total: t.uint16(),
  stonesRemaining: t.uint8(),
  powerPlayUsed: t.boolean(),
  wantsRematch: t.boolean(),
});

const EndScoreState = named("EndScore", { team1: t.uint8(), team2: t.uint8() });

export const PlayerState = named("Player", {
  id: t.uint32(),
  name: t.string(),
  seat: t.string(),
  connected: t.boolean(),
  removed: t.boolean().optional(),
});
export type PlayerState = SchemaType<typeof PlayerState>;

const RequestState = named("Request", {
  player: t.uint32(),
  name: t.string(),
  wants: t.string(),
  deciders: t.array("uint32"),
  declined: t.boolean(),
});

const ComputerState = named("Computer", {
  team: t.string(),
  level: t.string(),
  level2: t.string().optional(),
});

const fieldFor = (value: unknown) =>
  typeof value === "boolean" ? t.boolean() : typeof value === "number" ? t.uint8() : t.string();

const optionFields = Object.fromEntries(
  OPTION_NAMES.map((name) => [name, fieldFor(PLAIN_OPTIONS[name])]),
) as Record<OptionName, ReturnType<typeof fieldFor>>;

const SettingsState = named("Settings", {
  rules: t.string(),
  ends: t.uint8(),
  pace: t.string(),
  delivery: t.string(),
  listed: t.boolean(),
  rated: t.boolean(),
  computer: t.ref(ComputerState).optional(),
  ...optionFields,
});

const PointState = named("Point", { x: t.float64(), y: t.float64() });

const CallState = named("Call", { broom: PointState, speed: t.float64(), curl: t.string() });

const AimState = named("Aim", {
  by: t.uint32(),
  broom: PointState,
  weight: t.string(),
  curl: t.string(),
  intent: t.string(),
});

const SaidState = named("Said", { serial: t.uint32(), by: t.uint32(), phrase: t.string() });

const PauseState = named("Pause", {
  team: t.uint8(),
  seconds: t.uint16(),
  choices: t.array("string"),
  closedBy: t.string(),
  unseen: t.boolean(),
});

const MissState = named("Miss", { speed: t.float64(), line: t.float64() });

const ViolationState = named("Violation", {
  rule: t.string(),
  restored: t.boolean(),
  before: t.array(StoneState),
  after: t.array(StoneState),
});

const ShotState = named("Shot", {
  team: t.uint8(),
  n: t.uint8(),
  by: t.string(),
  call: CallState,
  hogToHog: t.float32(),
  out: t.array(OutStoneState),
  miss: t.ref(MissState).optional(),
  violation: t.ref(ViolationState).optional(),
  feat: t.string().optional(),
  timedOut: t.boolean().optional(),
});

const FinishedEndState = named("FinishedEnd", {
  hammer: t.uint8(),
  stones: t.array(StoneState),
});

const StoneIdState = named("StoneId", { team: t.uint8(), n: t.uint8() });

const ToSweepState = named("ToSweep", { by: t.uint8(), team: t.uint8(), n: t.uint8() });

const BrushState = named("Brush", {
  id: t.int32(),
  team: t.uint8(),
  name: t.string(),
  effort: t.float32(),
  breath: t.float32(),
  side: t.string().optional(),
  stone: t.ref(StoneIdState).optional(),
});

const FlawState = named("Flaw", { kind: t.string(), x: t.float64(), pull: t.float64() });

const ConditionsState = named("Conditions", {
  friction: t.float64(),
  cw: t.float64(),
  ccw: t.float64(),
  flaw: t.ref(FlawState).optional(),
});

const MeasuredState = named("Measured", { ...stoneFields(), distance: t.float64() });

const ButtonDrawState = named("ButtonDraw", {
  purpose: t.string(),
  throws: t.array(MeasuredState),
  winner: t.uint8(),
  byLot: t.boolean(),
});

const EventState = named("Event", {
  id: t.string(),
  game: t.string(),
  name: t.string(),
  paused: t.boolean(),
  missing: t.array("uint8"),
  forfeitIn: t.uint8().optional(),
  untold: t.boolean(),
});

const CurlerState = named("Curler", { name: t.string(), face: t.uint32() });

const RinkState = named("Rink", { colour: t.string(), curlers: t.array(CurlerState) });

const ThrowerState = named("Thrower", {
  place: t.uint8(),
  speed: t.float32(),
  line: t.float32(),
  heavy: t.float32(),
});

const TourState = named("Tour", {
  tier: t.string(),
  round: t.uint8().optional(),
  rinks: t.array(RinkState),
  thrower: ThrowerState,
});

const ChosenState = named("Chosen", { team: t.uint8(), choice: t.string() });

const PreviousState = named("Previous", {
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
  firstEnd: t.uint16(),
  fromPosition: t.boolean(),
  powerPlay: t.boolean(),
  teams: t.array(TeamState),
  scoreboard: t.array(EndScoreState),
  stones: t.array(StoneState),
  players: t.map(PlayerState),
  clock: t.number(),
  locked: t.boolean(),
  pause: t.ref(PauseState).optional(),
  ratingChange: t.uint16(),
  said: t.ref(SaidState).optional(),
  aim: t.ref(AimState).optional(),
  lastShot: t.ref(ShotState).optional(),
  lastEnd: t.ref(FinishedEndState).optional(),
  lapse: t.string(),
  lapseTeam: t.uint8(),
  previous: t.ref(PreviousState).optional(),
  brushes: t.array(BrushState),
  stopsAt: t.float32().optional(),
  conditions: t.ref(ConditionsState).optional(),
  timeLeft: t.uint8().optional(),
  buttonDraw: t.ref(ButtonDrawState).optional(),
  event: t.ref(EventState).optional(),
  owner: t.uint32(),
  seatsLocked: t.boolean(),
  requests: t.array(RequestState),
  concededBy: t.string(),
  clockChose: t.ref(ChosenState).optional(),
  hammers: t.array("uint8"),
  toSweep: t.array(ToSweepState),
  thinkingLeft: t.array("uint16"),
  tour: t.ref(TourState).optional(),
});
export type CurlingState = SchemaType<typeof CurlingState>;
