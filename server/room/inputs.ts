/** Checks all that a client sends. Each failure is one sentence that names its cause. */
import { z } from "zod";
import { CODE_RULE, normaliseCode } from "../../shared/codes.ts";
import { round } from "../../shared/math.ts";
import { MAX_NAME_LENGTH, SEATS, SPEED_RANGE, type Messages } from "../../shared/protocol.ts";
import { CURLS } from "../../shared/record.ts";
import { DEFAULT_SETTINGS, SETTING_VALUES } from "../../shared/settings.ts";
import { BROOM_AREA } from "../../shared/sheet.ts";
import { Refused } from "./refused.ts";

/** A bound that a client worked out from feet may differ from ours in the last digit. */
const ROUNDING = 1e-6;
/** A letter can carry any number of accents, so the raw length needs a bound of its own. */
const MAX_NAME_CODE_UNITS = 11 * MAX_NAME_LENGTH;

const graphemes = new Intl.Segmenter();

const oneOf = <const T extends readonly (string | number)[]>(what: string, values: T) =>
  z.literal(values, `${what} must be one of: ${values.join(", ")}.`);

const between = (what: string, min: number, max: number, unit: string) => {
  const error = `${what} must be from ${round(min, 3)} to ${round(max, 3)} ${unit}.`;
  return z
    .number(error)
    .min(min - ROUNDING, error)
    .max(max + ROUNDING, error);
};

const setting = <Key extends keyof typeof SETTING_VALUES>(key: Key) =>
  oneOf(`The setting "${key}"`, SETTING_VALUES[key]).default(DEFAULT_SETTINGS[key] as never);

const settings = z.strictObject(
  {
    rules: setting("rules"),
    ends: setting("ends"),
    pace: setting("pace"),
    delivery: setting("delivery"),
  },
  {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `There is no setting ${JSON.stringify(issue.keys[0]?.slice(0, 40))}.`
        : "The settings must be an object.",
  },
);

const NAME_RULE = `A name is one line of at most ${MAX_NAME_LENGTH} characters.`;
const name = z
  .string(NAME_RULE)
  .trim()
  .max(MAX_NAME_CODE_UNITS, { error: NAME_RULE, abort: true })
  .regex(/^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}]*$/u, NAME_RULE)
  .refine((text) => [...graphemes.segment(text)].length <= MAX_NAME_LENGTH, NAME_RULE);

const DEVICE_RULE = "A device secret is 16 to 128 characters.";

export const joinOptions = z.object(
  {
    code: z.string(CODE_RULE).transform(normaliseCode).pipe(z.string(CODE_RULE)),
    name: name.optional(),
    device: z.string(DEVICE_RULE).min(16, DEVICE_RULE).max(128, DEVICE_RULE).optional(),
    settings: settings.prefault({}),
  },
  "Join options must be an object with a room code.",
);
export type Joiner = z.output<typeof joinOptions>;

const SHOT_RULE = "The shot must be the whole number in state.shot.";

export const messages: { [Type in keyof Messages]: z.ZodType<Messages[Type]> } = {
  sit: z.object({ seat: oneOf("The seat", SEATS) }, "To sit, send an object with a seat."),
  throw: z.object(
    {
      shot: z.int(SHOT_RULE).min(0, SHOT_RULE),
      matchId: z.string("The matchId must be text.").optional(),
      broom: z.object(
        {
          x: between("The broom's x", BROOM_AREA.left, BROOM_AREA.right, "m"),
          y: between("The broom's y", BROOM_AREA.near, BROOM_AREA.far, "m"),
        },
        "The broom must be an object with x and y.",
      ),
      speed: between("The speed", SPEED_RANGE.min, SPEED_RANGE.max, "m/s"),
      curl: oneOf("The curl", CURLS),
    },
    "To throw, send an object with shot, broom, speed and curl.",
  ),
};

export function parse<T>(format: z.ZodType<T>, input: unknown): T {
  const result = format.safeParse(input);
  if (result.success) return result.data;
  throw new Refused({ reason: "invalid", message: result.error.issues[0]!.message });
}
