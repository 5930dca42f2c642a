/** Puzzles from ends that the computer plays against itself. */
import { situationOf } from "../../../shared/analysis/situation.ts";
import { callFor } from "../../../shared/computer/candidates.ts";
import { JUDGEMENT } from "../../../shared/computer/judgement.ts";
import { rankShots } from "../../../shared/computer/search.ts";
import { Trial } from "../../../shared/computer/trial.ts";
import { delivered, missOf, spreadAt } from "../../../shared/curling/calls.ts";
import { touchesHouse } from "../../../shared/curling/sheet.ts";
import { startMatch } from "../../../shared/match/advance.ts";
import { layoutFault } from "../../../shared/match/position.ts";
import { RULE_SETS } from "../../../shared/match/rule-sets.ts";
import type { Placed } from "../../../shared/match/scoring.ts";
import { changed, DEFAULT_SETTINGS, iceOf } from "../../../shared/match/settings.ts";
import { round } from "../../../shared/math.ts";
import type { Puzzle, Theme } from "../../../shared/puzzles/puzzle.ts";
import { pick } from "../../../shared/random.ts";
import { freezePuzzles, lastStonePuzzles, type Posed, rated } from "./posing.ts";
import { flawIn } from "./proof.ts";

/** The computer plays quickly and misses like a club curler, which leaves stones in play. */
const PLAY = { spread: spreadAt(2.5), effort: { forecasts: 700, replies: 0 } } as const;
/** Positions are taken with this many stones left, far enough apart to be different puzzles. */
const TAKEN_AT = [10, 7, 4, 1];
/**
 * The largest fraction of the puzzles for each kind. Calls that need every point are held down, so that
 * blanks show.
 */
const SHARES: Readonly<Record<Kind, number>> = {
  draw: 0.2,
  comeAround: 0.2,
  double: 0.2,
  raise: 0.2,
  runBack: 0.2,
  freeze: 0.13,
  call: 0.08,
  blank: 0.08,
};

type Kind = Theme | "blank";
const kindOf = ({ theme, goal }: Posed): Kind => (goal.most === 0 ? "blank" : theme);

/** Some of an end's positions, to the centimetre, with the team that throws as Team 1. */
function* positionsOfAnEnd(random: () => number): Generator<Placed[]> {
  const settings = changed(DEFAULT_SETTINGS, { rules: "world", ends: 3 });
  const scoreboard = [{ team1: 0, team2: pick(random, [0, 1, 2, 2]) }];
  const match = { ...startMatch({ settings, hammer: 1 }), scoreboard };
  for (let from = situationOf(match, { 1: PLAY.spread, 2: PLAY.spread }); from.left > 0;) {
    const trial = new Trial(iceOf(match), JUDGEMENT, from);
    if (TAKEN_AT.includes(from.left))
      yield from.stones.map(({ team, x, y }) => ({
        team: team === trial.shooter.team ? 1 : 2,
        x: round(x, 2) + 0,
        y: round(y, 2) + 0,
      }));
    const [best] = rankShots(trial, [PLAY.spread, PLAY.spread], PLAY.effort, random());
    const miss = missOf(PLAY.spread, random(), random());
    from = trial.after(trial.outcome(delivered(callFor(trial.ice, best!.shot), miss)));
  }
}

/** Yields at most one puzzle from each position, of the kind that has fewest so far. */
export function* mine(random: () => number): Generator<Puzzle, never> {
  const mined: Kind[] = [];
  const countOf = (kind: Kind): number => mined.filter((each) => each === kind).length;
  const wanted = (kind: Kind): boolean => countOf(kind) <= SHARES[kind] * (mined.length + 40);
  for (;;) {
    for (const stones of positionsOfAnEnd(random)) {
      if (stones.length < 3 || !stones.some(touchesHouse) || layoutFault(RULE_SETS.world, stones))
        continue;
      const found = [
        ...lastStonePuzzles(stones),
        ...(wanted("freeze") ? freezePuzzles(stones) : []),
      ].filter((each) => wanted(kindOf(each)));
      const fewest = Math.min(...found.map(kindOf).map(countOf));
      const posed = pick(
        random,
        found.filter((each) => countOf(kindOf(each)) === fewest),
      );
      if (!posed || flawIn({ ...posed, foundBy: 0 })) continue;
      mined.push(kindOf(posed));
      yield rated(posed);
    }
  }
}
