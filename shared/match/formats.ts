/** Checks for what both a client and a record can hold. Each failure is one sentence. */
import { z } from "zod";
import { isName, MAX_NAME_LENGTH } from "../curling/names.ts";
import { LEVELS, SETTING_VALUES } from "./settings.ts";

const MAX_POSITION_ENDS = 30;

export function oneOf<const T extends readonly (string | number)[]>(what: string, values: T) {
  // Without quotes, the text "7" and the number 7 would look alike.
  const quoted = values.some((value) => /^\d*$/.test(String(value)));
  const shown = quoted ? values.map((value) => JSON.stringify(value)) : values;
  return z.literal(values, `${what} must be one of: ${shown.join(", ")}.`);
}

export const count = (what: string) => {
  const error = `${what} must be a whole number, 0 or more.`;
  return z.int(error).min(0, error);
};

export const team = (what = "The team") => oneOf(what, [1, 2]);

const NAME_RULE = `A name is one line of at most ${MAX_NAME_LENGTH} characters.`;
export const name = z.string(NAME_RULE).trim().refine(isName, NAME_RULE);

const STONE_RULE = "Each stone of a position is { team, x, y }, in metres.";
const SCORE_RULE = `A position's scoreboard is a list of up to ${MAX_POSITION_ENDS} { team1, team2 }.`;

export const placedStones = z.array(
  z.object(
    { team: team("A stone's team"), x: z.number(STONE_RULE), y: z.number(STONE_RULE) },
    STONE_RULE,
  ),
  "A position needs a list of stones.",
);

const position = z.object(
  {
    hammer: team("A position's hammer"),
    thrown: count(`A position's "thrown"`),
    stones: placedStones,
    scoreboard: z
      .array(z.object({ team1: count("A score"), team2: count("A score") }, SCORE_RULE), SCORE_RULE)
      .max(MAX_POSITION_ENDS, SCORE_RULE)
      .optional(),
  },
  "A position is an object with hammer, thrown and stones.",
);

const computer = z.object(
  {
    team: oneOf("The computer's team", [1, 2, "both"]),
    level: oneOf("The computer's level", LEVELS),
  },
  'The setting "computer" is an object with team and level.',
);

const choice = <Key extends keyof typeof SETTING_VALUES>(key: Key) =>
  oneOf(`The setting "${key}"`, SETTING_VALUES[key]);

export const settings = z.strictObject(
  {
    rules: choice("rules"),
    ends: choice("ends"),
    pace: choice("pace"),
    delivery: choice("delivery"),
    listed: z.boolean('The setting "listed" must be true or false.').optional(),
    rated: z.boolean('The setting "rated" must be true or false.').optional(),
    computer: computer.optional(),
    position: position.optional(),
  },
  {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `There is no setting ${JSON.stringify(issue.keys[0]?.slice(0, 40))}.`
        : "The settings must be an object.",
  },
);

export const settingsChange = settings
  .extend({ computer: computer.nullable(), position: position.nullable() })
  .partial();
