/** `npm run calibrate`: rewrites the calibrated values in `shared/weights.ts`. */
import { readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { format, resolveConfig } from "prettier";
import { CLASSIC_ICE } from "../../shared/ice/conditions.ts";
import { WEIGHTS } from "../../shared/weights.ts";
import { calibrateBroom, calibrateSpeed } from "./calibration.ts";

const filepath = fileURLToPath(new URL("../../shared/weights.ts", import.meta.url));

const speeds = Object.fromEntries(
  WEIGHTS.map((weight) => [weight, calibrateSpeed(CLASSIC_ICE, weight)]),
);
const broom = calibrateBroom(CLASSIC_ICE, speeds["7"]!);

const source = (await readFile(filepath, "utf8"))
  .replace(/(const SPEED_TABLE\b.*? = )\{[^}]*\}/, `$1${JSON.stringify(speeds, null, 2)}`)
  .replace(/(const BUTTON_BROOM\b.*? = )\{[^}]*\}/, `$1${JSON.stringify(broom)}`);
await writeFile(filepath, await format(source, { ...(await resolveConfig(filepath)), filepath }));

console.table(speeds);
console.log(`A clockwise 7 finds the button with the broom at x = ${broom.x} m.`);
