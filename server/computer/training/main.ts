/** `npm run train`: learns the evaluation from nothing, by self-play, and rewrites `learned.json`. */
import { writeFileSync } from "node:fs";
import { NETWORKS } from "../../../shared/analysis/evaluation.ts";
import { round } from "../../../shared/math.ts";
import { seeded } from "../../../shared/random.ts";
import { fit } from "./fit.ts";
import { exampleOf, playEnd } from "./self-play.ts";

/** Ends in each round. Early rounds are short, since what they teach is soon out of date. */
const ROUNDS = [60, 60, 80, 100, 150, 200, 300, 400, 500, 600, 700];
const ROUNDS_REMEMBERED = 5;
/** Each pass carries what is known two stones further back from the end of the end. */
const PASSES = 4;

const LEARNED = new URL("../../../shared/analysis/learned.json", import.meta.url);

const random = seeded(1);
for (const { weights } of NETWORKS) weights.set(weights.map(() => 0.3 * (random() - 0.5)));

const played: ReturnType<typeof playEnd>[] = [];
for (const [index, ends] of ROUNDS.entries()) {
  played.push(Array.from({ length: ends }, () => playEnd(random)).flat());
  const recent = played.slice(-ROUNDS_REMEMBERED).flat();
  for (let pass = 0; pass < 2 * PASSES; pass++) {
    const parity = 1 - (pass % 2);
    const examples = recent.filter(({ from }) => from.left % 2 === parity).map(exampleOf);
    fit(NETWORKS[parity]!, examples, Math.max(400, Math.ceil(examples.length / 6)), random);
  }
  const weights = NETWORKS.map((network) =>
    Array.from(network.weights, (weight) => round(weight, 3)),
  );
  writeFileSync(LEARNED, `${JSON.stringify(weights)}\n`);
  console.log(`Round ${index + 1} of ${ROUNDS.length}: ${recent.length} examples`);
}
