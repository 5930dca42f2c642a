/** `npm run bench:physics`: a throw's physics beside the baseline, and a hash to show that tuning changed nothing. */
import { createHash } from "node:crypto";
import { CLASSIC_ICE } from "../../shared/ice/conditions.ts";
import { simulate } from "../../shared/physics/slide.ts";
import { runCommand } from "../command.ts";
import { cpuTime } from "../statistics.ts";
import { crowdedThrows, THROWN } from "./computer/houses.ts";
import { baseline } from "./measured-server.ts";

await runCommand("bench:physics", {}, async () => {
  const plain = baseline();
  const trials = crowdedThrows(200);
  const hash = createHash("sha256");
  for (const { stones, call } of trials)
    hash.update(JSON.stringify(simulate(CLASSIC_ICE, stones, THROWN, call).stones));
  const ours =
    cpuTime(() =>
      trials.forEach(({ stones, call }) => simulate(CLASSIC_ICE, stones, THROWN, call)),
    ) / trials.length;
  console.log(`Baseline:        ${plain.toFixed(1)} ms a draw
Our physics:     ${ours.toFixed(1)} ms a throw among 12 stones (${(ours / plain).toFixed(2)} of the baseline)
Resting places:  ${hash.digest("hex").slice(0, 16)}`);
  return true;
});
