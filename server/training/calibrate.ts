/** `npm run calibrate`: rewrites the classic weights in `shared/weights.ts`, and the other ices whole. */
import { readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { format, resolveConfig } from "prettier";
import { CLASSIC_ICE, type Ice, iceWith } from "../../shared/ice/conditions.ts";
import { ICE_TARGETS } from "../../shared/ice/sheets.ts";
import { WEIGHTS } from "../../shared/weights.ts";
import { calibrateBroom, calibrateConditions, calibrateSpeed } from "./calibration.ts";

function weightsOn(ice: Ice) {
  const speeds = Object.fromEntries(WEIGHTS.map((weight) => [weight, calibrateSpeed(ice, weight)]));
  return { speeds, buttonBroom: calibrateBroom(ice, speeds["7"]!) };
}

async function rewrite(path: string, change: (source: string) => string): Promise<void> {
  const filepath = fileURLToPath(new URL(`../../shared/${path}`, import.meta.url));
  const source = change(await readFile(filepath, "utf8"));
  await writeFile(filepath, await format(source, { ...(await resolveConfig(filepath)), filepath }));
}

const classic = weightsOn(CLASSIC_ICE);
const others = Object.entries(ICE_TARGETS).map(([name, target]) => {
  const conditions = calibrateConditions(target);
  return [name, { conditions, ...weightsOn(iceWith(conditions)) }] as const;
});

await rewrite("weights.ts", (source) =>
  source
    .replace(/(const SPEED_TABLE\b.*? = )\{[^}]*\}/, `$1${JSON.stringify(classic.speeds, null, 2)}`)
    .replace(/(const BUTTON_BROOM\b.*? = )\{[^}]*\}/, `$1${JSON.stringify(classic.buttonBroom)}`),
);
await rewrite("ice/calibrated.json", () => JSON.stringify(Object.fromEntries(others)));

const all = [["classic", classic] as const, ...others];
console.table(Object.fromEntries(all.map(([name, { speeds }]) => [name, speeds])));
for (const [name, { buttonBroom }] of all)
  console.log(
    `On ${name} ice a clockwise 7 finds the button with the broom at x = ${buttonBroom.x} m.`,
  );
console.log("Unknown ice has the classic speeds.");
