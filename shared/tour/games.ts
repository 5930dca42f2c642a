/** How two rinks become a match: their ratings as lineups, and the settings of their tier. */
import { givenName } from "../curling/names.ts";
import { byTeam } from "../curling/teams.ts";
import type { Opening } from "../match/actions.ts";
import { changed, DEFAULT_SETTINGS } from "../match/settings.ts";
import type { Lineup } from "../match/skill/lineups.ts";
import type { Curler, TourGame } from "../match/skill/rink-schema.ts";
import { POSITIONS } from "../match/skill/rink-terms.ts";
import { mean, round, sum } from "../math.ts";
import { characterOf, nextToGo, strengthOf } from "./curlers.ts";
import { TUNING } from "./tuning.ts";

export const MODES = ["play", "watch"] as const;
export type Mode = (typeof MODES)[number];
type Skill = keyof typeof TUNING.skill;

const [SKIP, FIFTH] = [POSITIONS.indexOf("skip"), POSITIONS.indexOf("fifth")];

function skillAt(skill: Skill, rating: number): number {
  const [at50, at90] = TUNING.skill[skill];
  return at50 * (at90 / at50) ** ((rating - 50) / 40);
}

function quirkOf(curler: Curler, skill: Skill): number {
  const character = TUNING.characters[characterOf(curler)];
  return character.skill === skill ? character.times : 1;
}

/** What a curler's teammates do to their error. */
function bondFor(curlers: readonly Curler[], place: number): number {
  const weights = curlers.map((_, at) => (at === place ? 0 : at === FIFTH ? TUNING.fifthsBond : 1));
  const bond = sum(curlers.map(({ ratings }, at) => weights[at]! * ratings.bond)) / sum(weights);
  const teammates = curlers.toSpliced(place, 1);
  return teammates.reduce((factor, each) => factor * quirkOf(each, "bond"), skillAt("bond", bond));
}

function lineupOf(curlers: readonly Curler[]): Lineup {
  const four = curlers.slice(0, FIFTH).map((curler, place) => {
    const { power, sweep, aim, touch, grit } = curler.ratings;
    const [name, bond] = [givenName(curler.name), bondFor(curlers, place)];
    const own = (skill: Skill, rating: number, times = 1): number =>
      round(times * skillAt(skill, rating) * quirkOf(curler, skill), 3);
    return {
      thrower: {
        name,
        shakiness: own("weightError", touch, bond),
        line: own("lineError", aim, bond),
        heavy: own("heavy", power),
        nerves: own("nerves", grit),
        slips: 0,
      },
      sweeper: {
        name,
        strength: own("strength", sweep),
        misjudges: own("misjudges", touch),
        stamina: own("stamina", grit),
        endurance: own("endurance", grit),
        from: TUNING.sweepsFrom,
      },
    };
  });
  const sweeping = mean(curlers.slice(0, SKIP).map(({ ratings }) => ratings.sweep));
  const { calls } = TUNING.characters[characterOf(curlers[SKIP]!)];
  return {
    throwers: four.map(({ thrower }) => thrower),
    sweepers: four.map(({ sweeper }) => sweeper),
    takesTurns: true,
    skip: {
      forecasts: TUNING.forecasts,
      replies: 0,
      whim: round(Math.min(1, skillAt("whim", strengthOf(curlers))), 3),
      errorLeft: round(Math.min(1, skillAt("errorLeft", sweeping)), 3),
      tastes: Object.fromEntries(calls.map((call) => [call, TUNING.favour])),
    },
  };
}

/** All of a game's opening but the lot. The curlers make the only misses. */
export function openingFor(game: Omit<TourGame, "leaving">, mode: Mode): Omit<Opening, "hammer"> {
  const { rinks, tier } = game;
  const computer = { team: mode === "watch" ? "both" : 2, level: "club" } as const;
  const leaving = byTeam((team) => nextToGo(rinks[team].curlers).id);
  return {
    settings: changed(DEFAULT_SETTINGS, { ...TUNING.game, ice: TUNING.tiers[tier].ice, computer }),
    tour: game.round === undefined ? game : { ...game, leaving },
    lineups: byTeam((team) => lineupOf(rinks[team].curlers)),
    badges: byTeam((team) => ({ name: rinks[team].name, crest: rinks[team].crest })),
  };
}
