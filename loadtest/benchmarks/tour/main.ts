/** `npm run bench:tour`: what the Tour's tuning comes to. */
import { RATINGS } from "../../../shared/match/skill/rink-terms.ts";
import { mean } from "../../../shared/math.ts";
import { runCommand, wholeOption } from "../../command.ts";
import { cpuTime, interval, median, percent, quantile, verdict } from "../../statistics.ts";
import { byTheOdds, type Career, career, careful, careless, onTheIce } from "./careers.ts";
import { bestOrderWins, betterWins, isAhead, mixWins } from "./games.ts";

/** In points of rating. */
const GAP = { overall: 10, one: 40 } as const;

const options = {
  better: wholeOption(400, 0, 100_000),
  mixed: wholeOption(640, 0, 100_000),
  ordered: wholeOption(400, 0, 100_000),
  careers: wholeOption(400, 0, 100_000),
  played: wholeOption(2, 0, 1000),
  seed: wholeOption(0, 0, 1000),
};

const shareOf = (results: readonly boolean[]): number => mean(results.map(Number));

function told(results: readonly boolean[]): string {
  const [low, high] = interval(results.filter(Boolean).length, results.length);
  return `${percent(shareOf(results))} of ${results.length} (${percent(low)} to ${percent(high)})`;
}

function spread(values: readonly number[]): string {
  return `${median(values)} (${quantile(values, 0.1)} to ${quantile(values, 0.9)})`;
}

function tellOf(who: string, careers: readonly Career[]): void {
  const [firsts, lasts] = [careers.map(({ first }) => first), careers.map(({ last }) => last)];
  const newest = careers.map(({ newestGoes }) => newestGoes[49]!);
  const strengths = [5, 20, 50].map((game) =>
    median(careers.map((each) => each.strengths[game - 1]!)),
  );
  console.log(`${who}, ${careers.length} careers: medians, with the 10th and 90th percentiles`);
  console.log(
    `  First trophy at game ${spread(firsts)}, within 10: ${verdict(median(firsts) <= 10)}`,
  );
  console.log(
    `  Last at game ${spread(lasts)}, 60 to 150: ${verdict(median(lasts) >= 60 && median(lasts) <= 150)}`,
  );
  console.log(
    `  At game 50 the newest is next to go in ${told(newest)}, under 60%: ${verdict(shareOf(newest) < 0.6)}`,
  );
  console.log(`  Strength after games 5, 20 and 50: ${strengths.join(", ")}`);
}

await runCommand(
  "bench:tour",
  options,
  async ({ better, mixed, ordered, careers, played, seed }) => {
    const many = <Item>(length: number, item: (number: number) => Item): Item[] =>
      Array.from({ length }, (_, at) => item(seed * 2 ** 17 + at));

    if (better > 0) {
      let wins: boolean[] = [];
      const ms = cpuTime(() => (wins = many(better, (number) => betterWins(number, GAP.overall))));
      const met = shareOf(wins) >= 0.65 && shareOf(wins) <= 0.75;
      console.log(`${GAP.overall} points better wins ${told(wins)}, 65% to 75%: ${verdict(met)}`);
      console.log(`  A game takes ${Math.round(ms / better)} ms of CPU`);
    }
    if (mixed > 0) {
      const games = many(mixed, (number) => ({ number, won: mixWins(number, GAP.one) }));
      const edges = RATINGS.map((rating) => {
        const wins = games.map(({ number, won }) => won === isAhead(number, rating));
        console.log(`${GAP.one} points better in ${rating} wins ${told(wins)}`);
        return shareOf(wins) - 0.5;
      });
      const ratio = Math.max(...edges) / Math.min(...edges);
      console.log(
        `  The most is worth ${ratio.toFixed(1)} times the least, at most 3: ${verdict(ratio > 0 && ratio <= 3)}`,
      );
    }
    if (ordered > 0)
      console.log(`The best order beats a random one in ${told(many(ordered, bestOrderWins))}`);
    if (careers > 0) {
      tellOf(
        "Choosing well, by the odds",
        many(careers, (number) => career(number, careful, byTheOdds)),
      );
      tellOf(
        "Choosing at random, by the odds",
        many(careers, (number) => career(number, careless, byTheOdds)),
      );
    }
    if (played > 0)
      tellOf(
        "Choosing well, on the ice",
        many(played, (number) => career(number, careful, onTheIce)),
      );
    return true;
  },
);
