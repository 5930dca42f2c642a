import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { promisify } from "node:util";

const loadtest = (...args) =>
  promisify(execFile)(process.execPath, ["--import", "tsx", "loadtest/main.ts", ...args], {
    env: { ...process.env, TIME_SCALE: "200" },
  });

describe("the load test", () => {
  it("plays legal throws, stops by itself and prints a summary", async () => {
    const { stdout } = await loadtest("--numClients", "4", "--seconds", "4", "--think", "0");
    assert.match(stdout, /4 bots played/);
    assert.match(stdout, /Throws finished: +[1-9]/);
    assert.match(stdout, /Faults: +none/);
  });

  it("names an option that is wrong", () =>
    assert.rejects(loadtest("--seconds", "forever"), /--seconds must be a whole number/));
});
