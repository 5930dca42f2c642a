/** The bodies of requests about events. Each failure is one sentence that names its cause. */
import { z } from "zod";
import {
  FORMATS,
  MAX_TITLE_LENGTH,
  PLAYOFFS,
  SCHENKEL_ROUNDS,
} from "../../../shared/bonspiel/bonspiel.ts";
import { isName, keyOf } from "../../../shared/curling/names.ts";
import { name, oneOf, typed } from "../../../shared/curling/schemas.ts";
import { LEVELS } from "../../../shared/match/options.ts";
import { deviceSecret, wholeSettings } from "../../../shared/protocol/messages.ts";

const ROUNDS_RULE = `"rounds" must be a whole number from 1 to ${SCHENKEL_ROUNDS.most}.`;

const TEXT_RULE = '"text" is the names, one to a line.';
const COLUMN_RULE = '"column" is a place in "columns", counted from 0.';
const KEY_RULE = 'The new "key" is 32 to 128 random letters, digits or hyphens.';

const flag = (field: string) => z.boolean(`The field "${field}" must be true or false.`);
const trial = flag("trial").optional();
const teamName = z.string("A team's name is text.").trim();
const level = oneOf("The computer's level", LEVELS);
/** A page gives its `device`, by which it is then known. */
const person = { device: deviceSecret.optional(), player: name.optional() };

export const requests = {
  plan: z
    .object(
      {
        name: typed((text) => keyOf(text) !== "" && isName(text.trim(), MAX_TITLE_LENGTH), {
          code: "badTitle",
          most: MAX_TITLE_LENGTH,
        }).transform((text) => text.trim()),
        format: oneOf("The format", FORMATS),
        playoff: oneOf("The playoff", PLAYOFFS).default("none"),
        rounds: z
          .int(ROUNDS_RULE)
          .min(1, ROUNDS_RULE)
          .max(SCHENKEL_ROUNDS.most, ROUNDS_RULE)
          .optional(),
        settings: wholeSettings
          .refine(
            ({ rated, computer, position }) => !rated && !computer && !position,
            'The settings of an event have no "rated", "computer" or "position".',
          )
          .prefault({}),
      },
      "Send an object with name, format and settings.",
    )
    .refine(
      ({ format, playoff }) => format !== "knockout" || playoff === "none",
      "A Page playoff follows a round robin or a Schenkel, and not a knockout.",
    )
    .transform(({ rounds, ...plan }) => ({
      ...plan,
      ...(plan.format === "schenkel" && { rounds }),
    })),
  enter: z.object(
    { name: teamName, computer: level.optional(), ...person },
    "Send an object with a name.",
  ),
  manner: z
    .object(
      { trial, expect: z.string('"expect" is the "digest" that a trial gave.').optional() },
      "Send an object, or nothing.",
    )
    .default({}),
  list: z
    .object(
      {
        text: z.string(TEXT_RULE).optional(),
        column: z.int(COLUMN_RULE).min(0, COLUMN_RULE).optional(),
        names: z.array(teamName, '"names" is a list of teams’ names.').optional(),
        trial,
      },
      "Send an object with text.",
    )
    .refine(({ text, names }) => (text ?? names) !== undefined, TEXT_RULE),
  join: z.object(person, "Send an object, or nothing.").default({}),
  ticket: z.object({ device: deviceSecret }, "Send an object with device."),
  newKey: z.object(
    { key: z.string(KEY_RULE).regex(/^[\w-]{32,128}$/, KEY_RULE), ...person },
    "Send an object with the new key.",
  ),
  entry: z
    .object({ closed: flag("closed").default(true) }, "Send an object, or nothing.")
    .prefault({}),
  clear: z.object(
    { from: z.string('"from" is the id of a team or a player.') },
    "Send an object with from.",
  ),
  team: z.object(
    { name: teamName.optional(), computer: level.nullable().optional(), ...person },
    "Send an object with name or computer.",
  ),
  player: z.object(
    { team: z.string('"team" is a team\'s id, or null.').nullable() },
    "Send an object with team.",
  ),
  pause: z
    .object({ paused: flag("paused").default(true) }, "Send an object, or nothing.")
    .prefault({}),
  wait: z
    .object({ waited: flag("waited").default(true) }, "Send an object, or nothing.")
    .prefault({}),
  result: z.object(
    {
      winner: z.string("The winner is the id of one of the game’s teams."),
    },
    "Send an object with winner.",
  ),
};
