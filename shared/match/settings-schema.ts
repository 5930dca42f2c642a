/** The settings, as a client sends them and a record keeps them. Each failure is one sentence. */
import { z } from "zod";
import { count, type Data, oneOf, team } from "../curling/schemas.ts";
import {
  CLOCK_RANGE,
  LEVELS,
  OPTION_NAMES,
  type OptionName,
  OPTIONS,
  type Options,
  SETTING_VALUES,
  THINKING,
} from "./options.ts";
import { RULE_SETS } from "./rule-sets.ts";

const MAX_POSITION_ENDS = 30;

const STONE_RULE = "Each stone of a position is { team, x, y }, in metres.";
const SCORE_RULE = `A position's scoreboard is a list of up to ${MAX_POSITION_ENDS} { team1, team2 }.`;

export const placedStones = z.array(
  z.object(
    { team: team("A stone's team"), x: z.number(STONE_RULE), y: z.number(STONE_RULE) },
    STONE_RULE,
  ),
  "A position needs a list of stones.",
);

/** A start in mid-end, `thrown` stones in, after the ends in `scoreboard`. */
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
    /** Team 2's level, if the computer plays both teams at different levels. */
    level2: oneOf("The computer's level2", LEVELS).optional(),
  },
  'The setting "computer" is an object with team and level.',
);

function choice<Key extends keyof typeof SETTING_VALUES>(key: Key) {
  return oneOf(`The setting "${key}"`, SETTING_VALUES[key]);
}

const flag = (name: string) => z.boolean(`The setting "${name}" must be true or false.`).optional();

const options = Object.fromEntries(
  OPTION_NAMES.map((name) => [
    name,
    OPTIONS[name][0] === false ? flag(name) : choice(name).optional(),
  ]),
) as unknown as { [Name in OptionName]: z.ZodOptional<z.ZodType<Options[Name]>> };

export const settings = z.strictObject(
  {
    rules: choice("rules"),
    ends: choice("ends") as z.ZodType<number>,
    pace: choice("pace"),
    delivery: choice("delivery"),
    ...options,
    /** The number of stones in doubles is accepted here, and `settingsFault` checks it against the rules. */
    stones: z
      .literal(
        [...SETTING_VALUES.stones, RULE_SETS.doubles.stones],
        `The setting "stones" must be one of: ${SETTING_VALUES.stones.join(", ")}.`,
      )
      .optional(),
    clock: z
      .literal(
        SETTING_VALUES.clock,
        `The setting "clock" must be 0, or ${CLOCK_RANGE.least} to ${CLOCK_RANGE.most} whole seconds.`,
      )
      .optional(),
    thinking: z
      .literal(
        SETTING_VALUES.thinking,
        `The setting "thinking" must be 0 to ${THINKING.most} whole minutes.`,
      )
      .optional(),
    /** Shown in the lobby. */
    listed: flag("listed"),
    /** Between two signed-in players, for the ladder. */
    rated: flag("rated"),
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

/** A change of settings. A setting that is left out stays as it is, and null removes an optional one. */
export const settingsChange = settings
  .extend({ computer: computer.nullable(), position: position.nullable() })
  .partial();

export type Settings = Data<typeof settings>;
export type SettingsChange = Data<typeof settingsChange>;
export type Position = NonNullable<Settings["position"]>;
