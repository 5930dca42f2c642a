/** All that a client sends, and the checks on it. Each failure is one sentence that names its cause. */
import { z } from "zod";
import { type Aimed, type Call, SPEED_RANGE, WORST_STROKE } from "../curling/calls.ts";
import { CRESTS } from "../curling/crests.ts";
import { between, count, type Data, name, oneOf, team } from "../curling/schemas.ts";
import { BROOM_AREA } from "../curling/sheet.ts";
import { CURLS } from "../curling/turns.ts";
import { SIDES } from "../ice/sweeping.ts";
import { CHOICES } from "../match/match.ts";
import { settingsFault } from "../match/position.ts";
import { settingsChange, type SettingsChange } from "../match/settings-schema.ts";
import { changed, DEFAULT_SETTINGS } from "../match/settings.ts";
import { malformed, type Problem, Refused } from "../problems.ts";
import { WEIGHTS } from "../weights.ts";
import { CODE_RULE, normaliseCode } from "./codes.ts";
import { PHRASES, REMEDIES, SEATS, SHOUTS } from "./room.ts";

/** Complete settings. Any that are left out take the defaults of a plain link. */
export const wholeSettings = settingsChange.transform((given, context) => {
  const whole = changed(DEFAULT_SETTINGS, given);
  const params = settingsFault(whole);
  if (params) context.addIssue({ code: "custom", params });
  return whole;
});

const DEVICE_RULE = "A device secret is 16 to 128 characters.";
const PASS_RULE = "A pass is the text that the event gave.";

export const deviceSecret = z.string(DEVICE_RULE).min(16, DEVICE_RULE).max(128, DEVICE_RULE);

export const joinOptions = z.object(
  {
    code: z.string(CODE_RULE).transform(normaliseCode).pipe(z.string(CODE_RULE)),
    name: name.optional(),
    /** A secret by which a returning device gets its seat back. */
    device: deviceSecret.optional(),
    settings: wholeSettings.prefault({}),
    /** A team's secret, which takes its seat in an event's game. */
    pass: z.string(PASS_RULE).max(128, PASS_RULE).optional(),
    /** A big screen, which watches and is not listed among the people. */
    screen: z.boolean('The option "screen" must be true or false.').optional(),
    /** The page is out of sight, so its player is not looking. */
    hidden: z.boolean('The option "hidden" must be true or false.').optional(),
  },
  "Join options must be an object with a room code.",
);
export type JoinOptions = Omit<z.input<typeof joinOptions>, "settings"> & {
  settings?: SettingsChange;
};
export type Joiner = z.output<typeof joinOptions>;

const shot = count("The shot");
const matchId = z.string("The matchId must be the text in state.matchId.");

const player = count('The field "player", an id from state.players,');

export const weight = oneOf("The weight", WEIGHTS);

export const broom = z.object(
  {
    x: between("The broom's x", BROOM_AREA.left, BROOM_AREA.right, "m"),
    y: between("The broom's y", BROOM_AREA.near, BROOM_AREA.far, "m"),
  },
  "The broom must be an object with x and y.",
);
const speed = between("The speed", SPEED_RANGE.min, SPEED_RANGE.max, "m/s");
export const curl = oneOf("The curl", CURLS);

const namesWeight = (given: Partial<Call & Aimed> | undefined): boolean =>
  given?.speed === undefined && given?.weight !== undefined;

/** A call with these `fields` too. A program may name a weight in place of its speed. */
export const callWith = <Fields extends z.ZodRawShape>(fields: Fields, error: string) =>
  z.union(
    [
      z.object({ ...fields, broom, speed, curl }, error),
      z.object({ ...fields, broom, speed: z.undefined().optional(), weight, curl }, error),
    ],
    { error: ({ input, errors }) => errors[Number(namesWeight(input as Call))]![0]!.message },
  );

export const stroke = z.object(
  {
    speed: between("The miss's speed", -WORST_STROKE.speed, WORST_STROKE.speed, "m/s"),
    line: between("The miss's line", -WORST_STROKE.line, WORST_STROKE.line, "rad"),
  },
  "A miss is an object with speed and line.",
);

export const messages = {
  sit: z.object(
    {
      seat: oneOf("The seat", SEATS),
      /** Sit only if the seat is vacant: for someone who came to be an opponent, not a teammate. */
      ifVacant: z.boolean('The field "ifVacant" must be true or false.').optional(),
    },
    "To sit, send an object with a seat.",
  ),
  lockSeats: z.object(
    { locked: z.boolean('The field "locked" must be true or false.') },
    "To lock the seats, send an object with locked.",
  ),
  remove: z.object({ player }, "To remove someone, send an object with player."),
  // Without a seat, it asks for a say in conceding for the sender's team and in naming it.
  ask: z
    .object({ seat: oneOf("The seat", SEATS).optional() }, "To ask, send an object, or nothing.")
    .prefault({}),
  allow: z.object(
    { player, allowed: z.boolean('The field "allowed" must be true or false.').default(true) },
    "To answer a request, send an object with player.",
  ),
  throw: callWith(
    // `miss` is checked only where it is used, since an older program may mean anything by it.
    { shot, matchId: matchId.optional(), miss: z.unknown().optional() },
    "To throw, send an object with shot, broom, speed and curl.",
  ),
  sweep: z.object(
    { shot, effort: between("The effort", 0, 1), side: oneOf("The side", SIDES).optional() },
    "To sweep, send an object with shot and effort.",
  ),
  aim: z.object(
    {
      shot,
      broom,
      curl,
      weight,
      /** Marks the aim that a turn starts from. It is nobody's call, and never replaces an existing aim. */
      opening: z.boolean('The field "opening" must be true or false.').optional(),
    },
    "To call a shot, send an object with shot, broom, weight and curl.",
  ),
  say: z.object(
    { phrase: oneOf("The phrase", [...PHRASES, ...SHOUTS]) },
    "To speak, send an object with a phrase.",
  ),
  hide: z.object(
    { hidden: z.boolean('The field "hidden" must be true or false.') },
    "To say whether the page is in sight, send an object with hidden.",
  ),
  name: z.object({ name }, "To take a name, send an object with a name."),
  decide: z.object(
    { shot, matchId: matchId.optional(), choice: oneOf("The choice", CHOICES) },
    "To decide, send an object with shot and choice.",
  ),
  configure: settingsChange,
  badge: z.object(
    { team: team(), name: name.optional(), crest: oneOf("The crest", ["", ...CRESTS]).optional() },
    "To name a team, send an object with team, and a name or a crest.",
  ),
  concede: z.object({ matchId, team: team() }, "To concede, send an object with matchId and team."),
  remedy: z.object(
    { matchId, choice: oneOf("The choice", REMEDIES) },
    "To end a pause, send an object with matchId and choice.",
  ),
  rematch: z.object({ matchId }, "To ask for a rematch, send an object with matchId."),
};

export type Messages = { [Type in keyof typeof messages]: Data<(typeof messages)[Type]> };

export function parse<Schema extends z.ZodType>(format: Schema, input: unknown): z.output<Schema> {
  const result = format.safeParse(input);
  if (result.success) return result.data;
  const issue = result.error.issues[0]!;
  throw "params" in issue ? new Refused(issue.params as Problem) : malformed(issue.message);
}
