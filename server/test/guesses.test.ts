import assert from "node:assert/strict";
import { Guesses } from "../accounts/guesses.ts";
import { GUESSES } from "../process/limits.ts";
import { until } from "./support/wait.ts";

describe("guesses at a password", () => {
  let guesses, checked;
  beforeEach(() => ([guesses, checked] = [new Guesses(), 0]));
  const guess = (asker, right = false) =>
    guesses
      .check("Ann", asker, async () => (checked++, right))
      .catch(({ problem }) => problem.code);

  it("that are all made at once are checked only as far as they are free, and the rest wait or are refused", async () => {
    const answers = [];
    for (let count = 0; count < 50; count++)
      guess("guesser").then((answer) => answers.push(answer));
    await until(() => answers.includes(false));
    assert.equal(await guess("owner", true), true);
    assert.equal(checked, GUESSES.free.each + 1);
    assert.ok(answers.filter((answer) => answer === "tooManyGuesses").length >= 35);
  });

  it("from very many addresses leave each one free try, which is all that the owner needs", async () => {
    for (let count = 0; count < GUESSES.free.all; count++) await guess(`address ${count}`);
    assert.deepEqual(
      [await guess("another"), await guess("another"), await guess("owner", true)],
      [false, "tooManyGuesses", true],
    );
  });
});
