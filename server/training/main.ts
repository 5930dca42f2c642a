/** `npm run train -- play|skip|chart`: the three steps that make the two `learned.json` files. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Learned, Network } from "../../shared/analysis/network.ts";
import type { Networks } from "../../shared/analysis/prospects.ts";
import { inSeven } from "../../shared/analysis/winning.ts";
import { JUDGEMENT } from "../../shared/computer/judgement.ts";
import { seeded } from "../../shared/random.ts";
import { readChampionships } from "./championships.ts";
import {
  atHumanError,
  correctionFor,
  expectedShares,
  leaningFor,
  predictionsOf,
  summaryOf,
} from "./chart.ts";
import { readExamples } from "./examples.ts";
import { toStore, untrained } from "./learner.ts";
import { COURSES, fit, playAndLearn, remembered } from "./skip.ts";

/** The layers of new networks: those that play while they learn, and those that are shipped. */
const HIDDEN = { playing: [48, 24], shipped: [64, 32] } as const;

function fail(reason: string): never {
  console.error(`train: ${reason}`);
  process.exit(1);
}

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    folder: { type: "string", default: ".training" },
    ends: { type: "string", default: "30000" },
    afresh: { type: "boolean", default: false },
  },
});
const [file, playing] = [join(values.folder, "examples.bin"), join(values.folder, "networks.json")];
const examples = readExamples(file);
const random = seeded(1 + examples.length);
const course = COURSES[values.afresh ? "afresh" : "onward"];
/** Copies of the computer's networks that can be trained. */
const shipped = (): Networks => JUDGEMENT.map((each) => new Network(toStore(each)));
const starting = (hidden: readonly number[]): Networks =>
  values.afresh ? [untrained(hidden, random), untrained(hidden, random)] : shipped();
const write = (to: string | URL, learned: unknown): void =>
  writeFileSync(to, `${JSON.stringify(learned)}\n`);

/** Runs self-play, which can be stopped at any time and resumes from there. */
function play(): void {
  if (!(Number(values.ends) > 0)) fail("--ends is the number of ends to play.");
  mkdirSync(values.folder, { recursive: true });
  const networks = existsSync(playing)
    ? (JSON.parse(readFileSync(playing, "utf8")) as Learned[]).map((each) => new Network(each))
    : starting(HIDDEN.playing);
  function report(line: string): void {
    write(playing, networks.map(toStore));
    console.log(line);
  }
  playAndLearn({ course, networks, examples, file, random, report }, Number(values.ends));
}

function skip(): void {
  write(
    new URL("../../shared/computer/learned.json", import.meta.url),
    fit(
      course,
      starting(HIDDEN.shipped),
      values.afresh ? remembered(examples) : examples,
      random,
    ).map(toStore),
  );
}

function chart(): void {
  const ends = readChampionships(
    process.env.CHAMPIONSHIP_DATA ??
      fail("Set CHAMPIONSHIP_DATA to the folder of doubles-shots.jsonl."),
  );
  const networks = atHumanError(JUDGEMENT, remembered(examples), random);
  const leaning = leaningFor(networks);
  const shares = inSeven(expectedShares(networks)).map((share) => (100 * share).toFixed(1));
  console.log(`Four-player results by self-play, from −3 or worse: ${shares.join(", ")}%`);
  const unseen = [...new Set(ends.map(({ event }) => event))].flatMap((name) => {
    const correction = correctionFor(
      networks,
      ends.filter(({ event }) => event !== name),
      random,
    );
    const predictions = predictionsOf(
      { networks, correction, leaning },
      ends.filter(({ event }) => event === name),
    );
    console.log(`${name}, left out: ${summaryOf(predictions)}`);
    return predictions;
  });
  console.log(`Together: ${summaryOf(unseen)}`);
  const correction = toStore(correctionFor(networks, ends, random));
  write(new URL("../../shared/analysis/learned.json", import.meta.url), {
    networks: networks.map(toStore),
    correction,
    leaning,
  });
}

const step =
  [play, skip, chart].find(({ name }) => name === positionals[0]) ??
  fail("Say play, skip or chart.");
if (step !== play && examples.length === 0)
  fail(`There are no examples in ${values.folder}. Run the play step first.`);
step();
