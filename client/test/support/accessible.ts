import assert from "node:assert/strict";
import axe from "axe-core";

/** Nothing serious for axe, and no button clipped or too low. */
export async function assertAccessible(phone, what) {
  await phone.page.waitForFunction(() =>
    document.getAnimations().every(({ playState }) => playState !== "running"),
  );
  const faults = await phone.page.evaluate(
    `${axe.source}; axe.run().then(({ violations }) => violations)`,
  );
  const serious = faults.filter(({ impact }) => ["serious", "critical"].includes(impact));
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${what}: ${id} in ${nodes[0].html}`),
    [],
  );
  const clipped = await phone.page
    .locator(":is(#dock, .club) button")
    .evaluateAll((buttons) =>
      buttons
        .filter((each) => each.scrollWidth > each.clientWidth || each.offsetHeight < 44)
        .map((each) => each.textContent),
    );
  assert.deepEqual(clipped, [], what);
}
