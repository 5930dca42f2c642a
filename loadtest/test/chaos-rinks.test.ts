import assert from "node:assert/strict";
import { run } from "./support/run.ts";

describe("the chaos run", () => {
  it("takes rinks through kills, with one aftermath for each game", async function () {
    this.timeout(300_000);
    const { stdout } = await run("loadtest/chaos/main.ts", "--rinks", "2", "--kills", "2");
    assert.match(stdout, /Tour: +[1-9]\d* games by 2 rinks/);
    assert.match(stdout, /Faults: +none/);
  });
});
