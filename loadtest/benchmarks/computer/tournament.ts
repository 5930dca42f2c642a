/** `npm run tournament`: the levels against one another, under world rules with small misses. */
import { chanceOf } from "../../../shared/analysis/evaluation.ts";
import type { Aimed } from "../../../shared/curling/calls.ts";
import { otherTeam } from "../../../shared/curling/stones.ts";
import type { Match } from "../../../shared/match/match.ts";
import { pointsOf } from "../../../shared/match/scoring.ts";
import { settingsChange } from "../../../shared/match/settings-schema.ts";
import { changed, DEFAULT_SETTINGS } from "../../../shared/match/settings.ts";
import { clamp, mean } from "../../../shared/math.ts";
import { parse } from "../../../shared/protocol/messages.ts";
import { runCommand, textOption, wholeOption } from "../../command.ts";
import { cpuTime, interval, percent, quantile, verdict } from "../../statistics.ts";
import { playGame } from "./game.ts";
import { COMPETITORS, rivalFrom, type Competitor } from "./players.ts";

/** The share of games that the first should win. */
const TARGETS: Readonly<Record<string, number | undefined>> = {
  "champion:scripted": 0.9,
  "champion:club": 0.7,
  "club:beginner": 0.75,
  "beginner:stubborn": 0.8,
};
const AGAINST_RIVAL = { swept: 0.58, unswept: 0.5 } as const;
const USUAL = ["champion:scripted", "champion:club", "club:beginner", "club:club"];

/** The hammer team's result in each end, from −3 or worse to 3 or better. */
function endResults(games: readonly Match[][]): string {
  const results = games.flatMap((game) =>
    game.at(-1)!.scoreboard.map((score, index) => {
      const { hammer } = game.find(({ end }) => end === index + 1)!;
      return clamp(pointsOf(score, hammer) - pointsOf(score, otherTeam(hammer)), -3, 3);
    }),
  );
  const shares = [-3, -2, -1, 0, 1, 2, 3].map(
    (points) =>
      `${points}: ${percent(results.filter((each) => each === points).length / results.length, 1)}`,
  );
  return `  With hammer, in ${results.length} ends:  ${shares.join("  ")}`;
}

/** Of the positions that the evaluation rated in each band for the favourite, how many it won. */
function honesty(games: readonly Match[][]): string {
  const rated = games.flatMap((game) =>
    game.slice(0, -1).map((match) => {
      const chance = chanceOf(match, 1);
      return {
        chance: Math.max(chance, 1 - chance),
        won: game.at(-1)!.winner === (chance >= 0.5 ? 1 : 2),
      };
    }),
  );
  const rows = [0.5, 0.55, 0.65, 0.75, 0.85, 0.95].map((from, index, edges) => {
    const band = rated.filter(({ chance }) => chance >= from && chance < (edges[index + 1] ?? 2));
    const rating = mean(band.map(({ chance }) => chance));
    return `  Rated ${percent(rating)}: won ${percent(band.filter(({ won }) => won).length / band.length)} of ${band.length} positions`;
  });
  return rows.join("\n");
}

const options = {
  pair: textOption,
  rival: textOption,
  games: wholeOption(100, 2, 100_000),
  ends: wholeOption(4, 1, 10),
  stones: wholeOption(8, 4, 8),
  seed: wholeOption(1, 0, 1000),
  sweeping: textOption,
  ice: textOption,
};

/** Keeps the CPU time of each of its shots, in ms. */
function timed(side: Competitor): Competitor & { readonly times: number[] } {
  const times: number[] = [];
  function aim(match: Match, variety: number): Aimed {
    let aimed: Aimed;
    times.push(cpuTime(() => (aimed = side.aim(match, variety))));
    return aimed!;
  }
  return { ...side, times, aim };
}

const thinking = ({ times }: { times: number[] }): string =>
  `${mean(times).toFixed(0)} ms a shot, ${quantile(times, 0.95).toFixed(0)} at p95`;

await runCommand(
  "tournament",
  options,
  async ({ pair, rival, games: count, ends, stones, seed, sweeping, ice }) => {
    const settings = changed(
      DEFAULT_SETTINGS,
      parse(settingsChange, {
        rules: "world",
        delivery: "pro",
        ends,
        stones,
        ice,
        sweeping: sweeping === "true",
      }),
    );
    const known: typeof COMPETITORS = rival
      ? { ...COMPETITORS, rival: await rivalFrom(rival) }
      : COMPETITORS;
    let passed = true;
    for (const names of pair ? [pair] : rival ? ["champion:rival"] : USUAL) {
      const [first, second] = names.split(":").map((name) => known[name] && timed(known[name]));
      if (!first || !second)
        throw new Error(`--pair is two of ${Object.keys(known).join(", ")}, as in champion:club.`);

      // Each seed's misses are played twice, with the sides changed over, unless the sides are alike.
      const alike = new Set(names.split(":")).size === 1;
      const games = Array.from({ length: count }, (_, game) =>
        playGame(
          { settings, hammer: game % 2 ? 2 : 1 },
          { 1: first, 2: second },
          1000 * seed + (alike ? game : game >> 1),
        ),
      );
      const wins = games.filter((game) => game.at(-1)!.winner === 1).length;
      const [low, high] = interval(wins, count).map((share) => percent(share));
      const target =
        names === "champion:rival"
          ? AGAINST_RIVAL[settings.sweeping ? "swept" : "unswept"]
          : TARGETS[names];
      const met = wins / count >= (target ?? 0);
      passed &&= met;
      console.log(
        `${names}  ${wins} of ${count} (95% interval ${low} to ${high})${target ? `, ${percent(target)}: ${verdict(met)}` : ""}`,
      );
      console.log(`  Thinking: ${thinking(first)}, against ${thinking(second)}`);
      if (alike) console.log(`${endResults(games)}\n${honesty(games)}`);
    }
    return passed;
  },
);
