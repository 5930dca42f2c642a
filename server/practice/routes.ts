/** The practice sheet needs no room: it sends the stones with each throw, and keeps them itself. */
import { Router } from "express";
import type { z } from "zod";
import { matchAt } from "../../shared/analysis/diagrams.ts";
import { asPeoplePlay, chanceOf, prospects } from "../../shared/analysis/evaluation.ts";
import { inSeven } from "../../shared/analysis/winning.ts";
import { hintQuestion, USUAL_ENDS_LEFT } from "../../shared/computer/advice.ts";
import { delivered } from "../../shared/curling/calls.ts";
import { BOARDS_Y, HACK, HALF_WIDTH } from "../../shared/curling/sheet.ts";
import type { Outcome } from "../../shared/curling/stones.ts";
import { callOn } from "../../shared/ice/conditions.ts";
import { sweepsFit } from "../../shared/ice/sweeping.ts";
import { nextStone } from "../../shared/match/advance.ts";
import { layoutFault } from "../../shared/match/position.ts";
import { type Layout, practiceMatch, stonesInAll } from "../../shared/match/practice.ts";
import { RULE_SETS } from "../../shared/match/rule-sets.ts";
import { iceOf } from "../../shared/match/settings.ts";
import { round } from "../../shared/math.ts";
import { Slide } from "../../shared/physics/slide.ts";
import { malformed, Refused } from "../../shared/problems.ts";
import { parse } from "../../shared/protocol/messages.ts";
import { jsonBody } from "../http/body.ts";
import { perAddress } from "../http/rate-limit.ts";
import type { Share } from "../process/share.ts";
import type { Services } from "../services.ts";
import { layoutAndCall, layoutAndScore, position } from "../../shared/protocol/practice.ts";

/** About 2 ms of work, after which the rooms get their turn. */
const STEPS_AT_A_TIME = 300;

function evaluate(given: z.output<typeof position>): { results: number[]; chance: number } {
  const { hammer, thrown } = given;
  const most = stonesInAll(given);
  if (thrown > most) throw malformed(`"thrown" is at most ${most}.`);
  const astray = given.stones.find(
    ({ x, y }) => Math.abs(x) > HALF_WIDTH || y > BOARDS_Y || y < HACK.y,
  );
  if (astray) throw new Refused({ code: "stoneOutOfPlay", x: astray.x, y: astray.y });

  const match = matchAt({ ...given, endsLeft: given.endsLeft ?? USUAL_ENDS_LEFT });
  const results = inSeven(prospects(asPeoplePlay(match))).map((chance) => round(chance, 6));
  return { results, chance: round(chanceOf(match, hammer), 6) };
}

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
      if (slide.steps % STEPS_AT_A_TIME === 0) await share.thread.turn();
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
      const given = checked(parse(layoutAndScore, request.body));
      response.json(await computerPool.hint(hintQuestion(given), shares.of(request)));
    })
    .post("/evaluate", (request, response) => {
      response.json(evaluate(parse(position, request.body)));
    });
}
