/** `npm run puzzles -- mine|check`: makes the puzzles, or proves all of those that are shipped. */
import { existsSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { PUZZLES } from "../../../shared/puzzles/collection.ts";
import { pack, type Puzzle, THEMES } from "../../../shared/puzzles/puzzle.ts";
import { seeded } from "../../../shared/random.ts";
import { mine } from "./mining.ts";
import { flawIn } from "./proof.ts";

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: "string", default: "1" },
    count: { type: "string", default: "1000" },
    out: { type: "string", default: "new-puzzles.json" },
  },
});

function fail(reason: string): void {
  console.error(`puzzles: ${reason}`);
  process.exitCode = 1;
}

const tally = (puzzles: readonly Puzzle[]): string =>
  THEMES.map((theme) => `${puzzles.filter((each) => each.theme === theme).length} ${theme}`).join(
    ", ",
  );

/** Writes new puzzles, but never over a file, since each day's shot depends on the puzzles that are shipped. */
function write(seed: number, count: number): void {
  if (existsSync(values.out))
    return fail(`${values.out} is there already. Name a new file with --out.`);
  const puzzles: Puzzle[] = [];
  for (const puzzle of mine(seeded(seed))) {
    if (puzzles.push(puzzle) % 50 === 0) console.log(`${puzzles.length}: ${tally(puzzles)}`);
    if (puzzles.length >= count) break;
  }
  writeFileSync(values.out, `[\n${puzzles.map((each) => `[${pack(each)}]`).join(",\n")}\n]\n`, {
    flag: "wx",
  });
  console.log(`Wrote ${values.out}.`);
}

function check(): void {
  const faults = PUZZLES.flatMap((puzzle, number) => {
    const fault = flawIn(puzzle);
    return fault ? `Puzzle ${number + 1}: ${fault}.` : [];
  });
  console.log(
    [
      ...faults,
      `${PUZZLES.length - faults.length} of ${PUZZLES.length} proved: ${tally(PUZZLES)}`,
    ].join("\n"),
  );
  process.exitCode = Number(faults.length > 0);
}

const [seed, count] = [Number(values.seed), Number(values.count)];
if (positionals[0] === "check") check();
else if (positionals[0] === "mine" && Number.isInteger(seed) && count > 0) write(seed, count);
else fail("Say check, or mine with a whole --seed and --count.");
