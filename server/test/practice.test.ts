import assert from "node:assert/strict";
import { CLASSIC_ICE } from "../../shared/ice/conditions.ts";
import { mean, sum } from "../../shared/math.ts";
import { simulate } from "../../shared/physics/slide.ts";
import { championship } from "../../shared/test/support/championship.ts";
import { SPEED_TABLE } from "../../shared/weights.ts";
import { near } from "./support/numbers.ts";
import { DRAW } from "./support/players.ts";
import { useServer } from "./support/rooms.ts";

const us = (x, y) => ({ team: 1, x, y });
const them = (x, y) => ({ team: 2, x, y });

describe("the practice routes", () => {
  const server = useServer();
  const post = (path, body) =>
    server.get(`/api/practice/${path}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });

  it("play a throw with Rapier, and give the computer's shot", async () => {
    const layout = { stones: [them(0, 0)], team: 1 };
    const outcome = await (await post("throw", { ...layout, call: DRAW })).json();
    const expected = simulate(
      CLASSIC_ICE,
      [{ ...them(0, 0), n: 1, angle: 0 }],
      { team: 1, n: 8 },
      DRAW,
    );
    assert.deepEqual(outcome.stones, expected.stones);
    const [hint] = (await (await post("hint", layout)).json()).shots;
    const after = await (
      await post("throw", { ...layout, call: { ...hint, speed: SPEED_TABLE[hint.weight] } })
    ).json();
    assert.equal(
      after.stones.toSorted((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y))[0].team,
      1,
    );
  });

  it("say what is wrong with a request", async () => {
    for (const [body, cause] of [
      [{ stones: [us(0, 0), them(0.1, 0)], team: 1, call: DRAW }, /overlap/],
      [{ stones: [us(0, 9)], team: 1, call: DRAW }, /out of play/],
      [{ stones: [], team: 1 }, /A call is/],
      [{ stones: [], team: 1, left: 0, call: DRAW }, /from 1 to 16/],
    ]) {
      const response = await post("throw", body);
      assert.equal(response.status, 400);
      assert.match((await response.json()).error, cause);
    }
  });

  const hints = async (layout) =>
    (await (await post("hint", { team: 1, rules: "world", ...layout })).json()).shots;

  it("hint at up to three different shots, each of which does what it says", async () => {
    const layout = { stones: [them(0.4, -0.2), us(-1.2, 0.5), them(-0.1, -3.4)], left: 5 };
    const shots = await hints({ ...layout, score: [3, 3], endsLeft: 3 });
    assert.ok(shots.length >= 2 && shots.length <= 3);
    assert.equal(new Set(shots.map(({ intent }) => intent)).size, shots.length);
    for (const { chance, made, results, removes, ...shot } of shots) {
      assert.ok(chance > 0.3 && chance < 0.95 && made > 0.1);
      near(sum(results), 1, 0.01);
      const call = { ...shot, speed: SPEED_TABLE[shot.weight] };
      const { out } = await (await post("throw", { ...layout, team: 1, call })).json();
      assert.equal(out.filter(({ team }) => team === 2).length, removes);
    }
  });

  it("hint by the score: one to win in the last end, and a blank in the end before", async () => {
    for (const [endsLeft, lies] of [
      [1, 1],
      [2, 0],
    ])
      assert.equal((await hints({ stones: [], score: [4, 4], endsLeft }))[0].lies, lies);
  });

  describe("evaluate", () => {
    const START = { rules: "world", stones: [], hammer: 1, thrown: 0 };
    const evaluate = async (change) => (await post("evaluate", { ...START, ...change })).json();

    it("gives an empty sheet about the results of real four-player ends", async () => {
      const { results } = await evaluate({ endsLeft: 6 });
      [0.02, 0.046, 0.143, 0.131, 0.344, 0.23, 0.086].forEach((real, at) =>
        near(results[at], real, 0.07),
      );
    });

    it("gives the same for either colour, and for a mirror image", async () => {
      const stones = [us(0.3, 0.2), them(0.2, -3), them(-0.8, 0.9)];
      const swapped = stones.map(({ team, x, y }) => ({ team: 3 - team, x: -x, y }));
      for (const rules of ["classic", "world", "doubles"]) {
        const one = await evaluate({ rules, stones, thrown: 5, lead: -1 });
        assert.deepEqual(
          await evaluate({ rules, stones: swapped, thrown: 5, lead: -1, hammer: 2 }),
          one,
        );
        near(sum(one.results), 1, 1e-4);
      }
    });

    it("counts an end that is over, and knows who has then won", async () => {
      const over = { stones: [them(0, 0), them(0.5, 0), us(1, 0)], thrown: 16, endsLeft: 1 };
      assert.deepEqual(await evaluate({ ...over, lead: 1 }), {
        results: [0, 1, 0, 0, 0, 0, 0],
        chance: 0,
      });
      assert.equal((await evaluate({ ...over, lead: 3 })).chance, 1);
    });

    it("takes a diagram's stones that overlap or are just out of play", async () => {
      const stones = [us(0, 0), them(0.25, 0)];
      near(sum((await evaluate({ stones: [us(0, 0), us(0, 0)], thrown: 4 })).results), 1, 1e-4);
      assert.deepEqual(
        await evaluate({ stones: [...stones, them(0, 2.3)], thrown: 4 }),
        await evaluate({ stones, thrown: 4 }),
      );
    });

    it("says what is wrong with a position", async () => {
      for (const [change, cause] of [
        [{ rules: "doubles", thrown: 11 }, /"thrown" is at most 10/],
        [{ hammer: 3 }, /hammer/],
        [{ endsLeft: 0 }, /"endsLeft" is a whole number from 1/],
        [{ stones: [us(40, 0)] }, /out of play/],
      ]) {
        const response = await post("evaluate", { ...START, ...change });
        assert.equal(response.status, 400);
        assert.match((await response.json()).error, cause);
      }
    });

    it("foresees championship ends better than who lies how many", async function () {
      const ends = championship(this, "doubles-shots.jsonl").filter(
        ({ event }) => event === "WMDCC2023",
      );
      const losses = [];
      for (const [index, { positions, lead, end, result }] of ends.entries()) {
        const thrown = index % 10;
        const stones = positions[thrown].map(([own, x, y]) => ({ team: 2 - own, x, y }));
        const { results } = await evaluate({
          rules: "doubles",
          stones,
          thrown,
          lead,
          endsLeft: Math.max(1, 9 - end),
        });
        losses.push(-Math.log(results[Math.min(3, Math.max(-3, result)) + 3]));
      }
      assert.ok(mean(losses) < 1.45, `${mean(losses)}`);
    });
  });
});
