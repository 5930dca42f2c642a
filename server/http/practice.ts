/** The practice sheet needs no room: it sends the stones with each throw, and keeps them itself. */
import { Router } from "express";
import { z } from "zod";
import { delivered } from "../../shared/curling/calls.ts";
import { conditions, count, oneOf, sweep, team } from "../../shared/curling/schemas.ts";
import type { Outcome } from "../../shared/curling/stones.ts";
import { callOn } from "../../shared/ice/conditions.ts";
import { sweepsFit } from "../../shared/ice/sweeping.ts";
import { nextStone } from "../../shared/match/advance.ts";
import { layoutFault } from "../../shared/match/position.ts";
import { MAX_STONES, MOST_LEFT, practiceMatch, type Layout } from "../../shared/match/practice.ts";
import { RULE_SETS } from "../../shared/match/rule-sets.ts";
import { placedStones } from "../../shared/match/settings-schema.ts";
import { iceOf, SETTING_VALUES } from "../../shared/match/settings.ts";
import { Refused } from "../../shared/problems.ts";
import { callWith, parse, stroke } from "../../shared/protocol/messages.ts";
import { Slide } from "../physics/slide.ts";
import type { Share } from "../process/share.ts";
import type { Services } from "../services.ts";
import { jsonBody } from "./body.ts";
import { perAddress } from "./rate-limit.ts";

/** About 2 ms of work, after which the rooms get their turn. */
const STEPS_AT_A_TIME = 300;

const HINT = { level: "champion", variety: 1, quick: true, forPoints: true } as const;

const LEFT_RULE = `"left" is the stones left in the end, from 1 to ${MOST_LEFT}.`;
const FULL = `There is room for ${MAX_STONES} stones, and the thrown one.`;
/** As many as fit in a request. */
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

const layoutAndCall = layout.extend({
  call: callWith({}, "A call is an object with broom, speed and curl."),
  miss: stroke.optional(),
  sweeps: z.array(sweep, SWEEPS_RULE).max(MAX_SWEEPS, SWEEPS_RULE).optional(),
});

function checked<T extends Layout>(given: T): T {
  // A position from any game may be practised, so the hog line is judged leniently.
  const fault = layoutFault(RULE_SETS.world, given.stones);
  if (fault) throw new Refused(fault);
  return given;
}

async function play(given: z.output<typeof layoutAndCall>, share: Share): Promise<Outcome> {
  if (!sweepsFit(given.sweeps ?? [])) throw new Refused({ code: "badSweeps" });
  const match = practiceMatch(given);
  const ice = iceOf(match);
  const call = delivered(callOn(ice, given.call), given.miss);
  const slide = new Slide(ice, match.stones, nextStone(match), call, given.sweeps);
  try {
    while (slide.moving) {
      slide.step();
      if (slide.steps % STEPS_AT_A_TIME === 0) await share.turn();
    }
    return slide.outcome();
  } finally {
    slide.free();
  }
}

export function practiceRoutes({ config, computerPool, shares }: Services): Router {
  return Router()
    .use(jsonBody)
    .post("/throw", perAddress(config, "practiceThrows"), async (request, response) => {
      const given = checked(parse(layoutAndCall, request.body));
      response.json(await play(given, shares.of(request)));
    })
    .post("/hint", perAddress(config, "hints"), async (request, response) => {
      const match = practiceMatch(checked(parse(layout, request.body)));
      response.json(await computerPool.plan({ match, ...HINT }, shares.of(request), "hints"));
    });
}
