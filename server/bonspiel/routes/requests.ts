/** The bodies of requests about events. Each failure is one sentence that names its cause. */
import { z } from "zod";
import {
  ADVANCES,
  canBeLeague,
  canPlayOff,
  fewestTeams,
  FORMATS,
  MAX_TITLE_LENGTH,
  mostTeams,
  type Plan,
  PLAYOFFS,
  SCHENKEL_ROUNDS,
  USUAL_ADVANCE,
} from "../../../shared/bonspiel/plan.ts";
import { DAY } from "../../../shared/clock.ts";
import { isName, keyOf } from "../../../shared/curling/names.ts";
import { name, oneOf, typed } from "../../../shared/curling/schemas.ts";
import { LEVELS } from "../../../shared/match/options.ts";
import { deviceSecret, wholeSettings } from "../../../shared/protocol/messages.ts";

const ZONE_RULE = '"zone" is an IANA time zone, such as America/Toronto.';
const TEXT_RULE = '"text" is the names, one to a line.';
const COLUMN_RULE = '"column" is a place in "columns", counted from 0.';
const KEY_RULE = 'The new "key" is 32 to 128 random letters, digits or hyphens.';

const flag = (field: string) => z.boolean(`The field "${field}" must be true or false.`);
const trial = flag("trial").optional();
const teamName = z.string("A team's name is text.").trim();
const level = oneOf("The computer's level", LEVELS);
/** A page gives its `device`, by which it is then known. */
const person = { device: deviceSecret.optional(), player: name.optional() };

const upTo = (field: string, least: number, most: number) => {
  const rule = `"${field}" must be a whole number from ${least} to ${most}.`;
  return z.int(rule).min(least, rule).max(most, rule);
};
const pair = (field: string) =>
  z
    .tuple([upTo(field, 0, 99), upTo(field, 0, 99)], `"${field}" is Team 1's and Team 2's.`)
    .optional();

const isoTime = (field: string) =>
  z.iso
    .datetime({
      offset: true,
      error: `"${field}" is an ISO time with Z or an offset, such as 2027-01-05T19:00:00Z.`,
    })
    .refine((time) => !(Math.abs(Date.parse(time) - Date.now()) > 366 * DAY), {
      params: { code: "badDate" },
    })
    .transform((time) => new Date(time).toISOString());

function isZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

const schedule = z.object(
  {
    start: isoTime("start"),
    everyDays: upTo("everyDays", 1, 366),
    zone: z.string(ZONE_RULE).refine(isZone, ZONE_RULE).optional(),
  },
  '"schedule" is an object with start and everyDays.',
);

export const title = typed((text) => keyOf(text) !== "" && isName(text.trim(), MAX_TITLE_LENGTH), {
  code: "badTitle",
  most: MAX_TITLE_LENGTH,
}).transform((text) => text.trim());

export const requests = {
  plan: z
    .object(
      {
        name: title,
        format: oneOf("The format", FORMATS),
        playoff: oneOf("The playoff", PLAYOFFS).default("none"),
        rounds: upTo("rounds", 1, SCHENKEL_ROUNDS.most).optional(),
        pools: upTo("pools", 2, 21).optional(),
        advance: oneOf('"advance"', ADVANCES).optional(),
        seeded: flag("seeded").optional(),
        schedule: schedule.optional(),
        listed: flag("listed").optional(),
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
      (plan) => plan.playoff === "none" || canPlayOff(plan),
      "A Page playoff follows a round robin or a Schenkel, and not a knockout or pools.",
    )
    .refine((plan) => !plan.schedule || canBeLeague(plan), "A league is a round robin or pools.")
    .refine(
      (plan) => plan.format !== "pools" || fewestTeams(plan) <= mostTeams(plan),
      "So many pools, with so many going on from each, would need more than 64 teams.",
    )
    .transform(({ rounds, pools, advance = USUAL_ADVANCE, ...plan }): Plan => ({
      ...plan,
      ...(plan.format === "schenkel" && { rounds }),
      ...(plan.format === "pools" && { pools, advance }),
    })),
  replan: z.object(
    {
      name: title.optional(),
      listed: flag("listed").optional(),
      start: isoTime("start").optional(),
    },
    "Send an object with name, listed or start.",
  ),
  date: z.object({ due: isoTime("due") }, "Send an object with due."),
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
      winner: z.string("The winner is the id of one of the game’s teams.").optional(),
      points: pair("points"),
      ends: pair("ends"),
    },
    "Send an object with winner or points.",
  ),
};
