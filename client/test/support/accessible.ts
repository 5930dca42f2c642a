import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
/** Rules that can find nothing serious need not be run. */
const LESSER = [...AXE.matchAll(/\{id:"([\w-]+)",impact:"(?:minor|moderate)"/g)].map(
  ([, id]) => id,
);

/** No button that is meant to be seen is clipped or too low. */
export async function assertUnclipped(phone, what) {
  await phone.animationsOver();
  const clipped = await phone.page.evaluate(() =>
    [...document.querySelectorAll(":is(#dock, .club) button:not(.spoken)")]
      .filter((each) => each.scrollWidth > each.clientWidth || each.offsetHeight < 44)
      .map((each) => each.textContent),
  );
  assert.deepEqual(clipped, [], what);
}

/** That, and nothing serious for axe. */
export async function assertAccessible(phone, what) {
  await assertUnclipped(phone, what);
  if (!(await phone.page.evaluate(() => "axe" in window)))
    await phone.cdp.send("Runtime.evaluate", { expression: AXE });
  const faults = await phone.page.evaluate(async (lesser) => {
    const rules = Object.fromEntries(lesser.map((id) => [id, { enabled: false }]));
    const { violations } = await window.axe.run({ rules, resultTypes: ["violations"] });
    return violations
      .filter(({ impact }) => ["serious", "critical"].includes(impact))
      .map(({ id, nodes }) => `${id} in ${nodes[0].html}`);
  }, LESSER);
  assert.deepEqual(
    faults.map((fault) => `${what}: ${fault}`),
    [],
  );
}
