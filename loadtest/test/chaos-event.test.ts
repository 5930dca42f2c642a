import assert from "node:assert/strict";
import { run } from "./support/run.ts";

describe("the chaos run", () => {
  it("brings a double knockout to its champion through kills, with each result counted once", async function () {
    this.timeout(300_000);
    const { stdout } = await run(
      "loadtest/chaos/main.ts",
      "--teams",
      "4",
      "--format",
      "doubleKnockout",
      "--kills",
      "3",
    );
    assert.match(stdout, /^3 kills/);
    assert.match(stdout, /Event: +[67] games, won by Rink/);
    assert.match(stdout, /Faults: +none/);
  });
});
