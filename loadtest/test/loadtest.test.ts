import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { DEFAULT_SETTINGS } from "../../shared/match/settings.ts";
import { CALL, start, throwBy } from "../../shared/test/support/matches.ts";
import { Ledger } from "../chaos/ledger.ts";
import { HOSTS_DATABASE, run } from "./support/run.ts";

const loadtest = (...args) => run("loadtest/main.ts", ...args);

describe("the load test", () => {
  it("plays legal throws, stops by itself and prints a summary", async () => {
    const { stdout } = await loadtest("--numClients", "4", "--seconds", "2", "--think", "0");
    assert.match(stdout, /4 bots played/);
    assert.match(stdout, /Throws finished: +[1-9]/);
    assert.match(stdout, /Faults: +none/);
  });

  it("names an option that is wrong", () =>
    assert.rejects(loadtest("--seconds", "forever"), /--seconds must be a whole number/));
});

describe("the chaos run", () => {
  it("finds every throw stored exactly once after drops, repeats and kills, on a database of its own", async function () {
    this.timeout(180_000);
    const { stdout } = await run("loadtest/chaos/main.ts", "--matches", "4", "--kills", "3");
    assert.match(stdout, /Throws seen: +[1-9]\d/);
    assert.match(stdout, /swept: +[1-9]/);
    assert.match(stdout, /Faults: +none/);
    assert.equal(existsSync(HOSTS_DATABASE), false);
  });

  it("notices a throw that was lost or changed", () => {
    const record = { hammer: 1, settings: DEFAULT_SETTINGS, actions: [throwBy(start())] };
    const ledger = new Ledger("A");
    ledger.sawThrow(0, { ...CALL, speed: 3 });
    ledger.sawThrow(1, CALL);
    ledger.audit(record);
    assert.deepEqual(ledger.faults, [
      "A: shot 0 is stored with another call",
      "A: shot 1 is stored 0 times",
    ]);
  });
});
