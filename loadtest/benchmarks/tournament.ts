/** `npm run tournament`: the levels against one another, under world rules with small misses. */
import { chanceOf } from "../../shared/analysis/evaluation.ts";
import { otherTeam } from "../../shared/curling/stones.ts";
import type { Match } from "../../shared/match/match.ts";
import { pointsOf } from "../../shared/match/scoring.ts";
import { changed, DEFAULT_SETTINGS } from "../../shared/match/settings.ts";
import { clamp, mean } from "../../shared/math.ts";
import { runCommand, textOption, wholeOption } from "../command.ts";
import { interval, percent, verdict } from "../statistics.ts";
import { playGame } from "./game.ts";
import { COMPETITORS } from "./players.ts";

/** The share of games that the first should win. */
const TARGETS: Readonly<Record<string, number | undefined>> = {
  "champion:scripted": 0.9,
  "champion:club": 0.7,
  "club:beginner": 0.75,
  "champion:champion": undefined,
};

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
  games: wholeOption(100, 2, 100_000),
  ends: wholeOption(4, 1, 10),
  seed: wholeOption(1, 0, 1000),
};

await runCommand("tournament", options, async ({ pair, games: count, ends, seed }) => {
  const settings = changed(DEFAULT_SETTINGS, { rules: "world", delivery: "pro", ends });
  let passed = true;
  for (const names of pair ? [pair] : Object.keys(TARGETS)) {
    const [first, second] = names.split(":").map((name) => COMPETITORS[name]);
    if (!first || !second)
      throw new Error(
        `--pair is two of ${Object.keys(COMPETITORS).join(", ")}, as in champion:club.`,
      );

    const games = Array.from({ length: count }, (_, game) =>
      playGame({ settings, hammer: game % 2 ? 2 : 1 }, { 1: first, 2: second }, 1000 * seed + game),
    );
    const wins = games.filter((game) => game.at(-1)!.winner === 1).length;
    const [low, high] = interval(wins, count).map((share) => percent(share));
    const target = TARGETS[names];
    const met = wins / count >= (target ?? 0);
    passed &&= met;
    console.log(
      `${names}  ${wins} of ${count} (95% interval ${low} to ${high})${target ? `, ${percent(target)}: ${verdict(met)}` : ""}`,
    );
    if (first === second) console.log(`${endResults(games)}\n${honesty(games)}`);
  }
  return passed;
});
