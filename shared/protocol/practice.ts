/** The bodies of the practice sheet's requests. */
import { z } from "zod";
import { conditions, count, oneOf, sweep, team } from "../curling/schemas.ts";
import { SETTING_VALUES } from "../match/options.ts";
import { MAX_STONES, MOST_LEFT, MOST_POINTS } from "../match/practice.ts";
import { placedStones } from "../match/settings-schema.ts";
import { callWith, stroke } from "./messages.ts";

const LEFT_RULE = `"left" is the stones left in the end, from 1 to ${MOST_LEFT}.`;
const FULL = `There is room for ${MAX_STONES} stones, and the thrown one.`;
/** As many sweeps as fit in a request. */
const MAX_SWEEPS = 64;
const SWEEPS_RULE = `"sweeps" is a list of up to ${MAX_SWEEPS}, as in a record.`;
const layout = z.object(
  {
    stones: placedStones.max(MAX_STONES, FULL),
    team: team(),
    left: count('"left"').min(1, LEFT_RULE).max(MOST_LEFT, LEFT_RULE).default(1),
    rules: oneOf("The rules", SETTING_VALUES.rules).default("classic"),
    stonesEach: oneOf('"stonesEach"', SETTING_VALUES.stones).optional(),
    ice: oneOf("The ice", SETTING_VALUES.ice).optional(),
    conditions: conditions.optional(),
  },
  "Send an object with stones and team.",
);

const whole = (what: string, least: number, most: number) => {
  const rule = `${what} is a whole number from ${least} to ${most}.`;
  return z.int(rule).min(least, rule).max(most, rule);
};
const points = whole("A score", 0, MOST_POINTS);
const endsLeft = whole('"endsLeft"', 1, Math.max(...SETTING_VALUES.ends)).optional();

export const layoutAndScore = layout.extend({
  score: z.tuple([points, points], "\"score\" is Team 1's points and Team 2's.").optional(),
  endsLeft,
});

export const position = z.object(
  {
    rules: oneOf("The rules", SETTING_VALUES.rules),
    stones: placedStones.max(MOST_LEFT, `An end has at most ${MOST_LEFT} stones.`),
    hammer: team("The hammer"),
    thrown: count('"thrown"'),
    lead: whole('"lead"', -MOST_POINTS, MOST_POINTS).default(0),
    endsLeft,
    stonesEach: layout.shape.stonesEach,
    ice: layout.shape.ice,
  },
  "Send an object with rules, stones, hammer and thrown.",
);

export const layoutAndCall = layout.extend({
  call: callWith({}, "A call is an object with broom, speed and curl."),
  miss: stroke.optional(),
  sweeps: z.array(sweep, SWEEPS_RULE).max(MAX_SWEEPS, SWEEPS_RULE).optional(),
});
