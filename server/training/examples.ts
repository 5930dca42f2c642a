/** Self-play's examples in a file, so that a run can be taken up again, and the chart can learn from them too. */
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { FEATURE_COUNT } from "../../shared/analysis/features.ts";
import { RESULTS } from "../../shared/analysis/winning.ts";
import type { Example } from "./learner.ts";

const LENGTH = 1 + FEATURE_COUNT + RESULTS.length;

export function keepExamples(file: string, examples: readonly Example[]): void {
  const numbers = examples.flatMap(({ parity, features, target }) => [
    parity,
    ...features,
    ...target,
  ]);
  appendFileSync(file, new Uint8Array(Float32Array.from(numbers).buffer));
}

/** The examples in a file, oldest first. */
export function readExamples(file: string): Example[] {
  if (!existsSync(file)) return [];
  const numbers = new Float32Array(new Uint8Array(readFileSync(file)).buffer);
  return Array.from({ length: Math.floor(numbers.length / LENGTH) }, (_, index) => {
    const row = numbers.subarray(index * LENGTH, (index + 1) * LENGTH);
    return {
      parity: row[0]!,
      features: row.subarray(1, 1 + FEATURE_COUNT),
      target: row.subarray(1 + FEATURE_COUNT),
    };
  });
}
