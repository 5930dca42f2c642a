import assert from "node:assert/strict";
import { thrower } from "../analysis/tasks/thrower.ts";
import { settingsFault } from "../match/position.ts";
import { positionIn, spellPosition } from "../match/position-link.ts";
import { layoutIn, matchFrom } from "../match/practice.ts";
import { startMatch } from "../match/advance.ts";
import { simulate } from "../physics/slide.ts";
import { lesson as schema } from "../protocol/lessons.ts";
import { parse } from "../protocol/messages.ts";
import { goalsMet, nameOfGoal, taskIn } from "../puzzles/lesson-goals.ts";
import { stepIdsOf } from "../puzzles/lesson-ids.ts";
import { SHORT_LESSONS, shortLesson } from "../puzzles/short-lessons.ts";
import { englishPages as en } from "../strings/english-pages.ts";
import fr from "../strings/languages/fr.ts";

const THROUGH = { broom: { x: 1.7, y: 0 }, weight: "peel", curl: "cw" };
const places = ({ stones }) => stones.map(({ team, x, y }) => [team, x, y]);

for (const name of SHORT_LESSONS)
  describe(`the lesson "${name}"`, () => {
    const lesson = shortLesson(name, en.lessons.short[name]);

    it("is within a coach's limits, with a note for each step, in both languages", () => {
      for (const { lessons } of [en, fr]) {
        const { steps } = parse(schema, shortLesson(name, lessons.short[name]));
        assert.equal(steps.length, lessons.short[name].steps.length);
        assert.ok(steps.every(({ note, exercise }) => note && exercise?.made !== ""));
      }
    });

    for (const [at, { layout, exercise }] of lesson.steps.entries())
      if (exercise)
        it(`has step ${at + 1} made in Rapier by its answer and a nudge to each side, and not by a stone thrown away`, () => {
          const [play, task] = [thrower(layout, simulate), taskIn(layout, exercise)];
          for (const by of [-0.02, 0, 0.02]) {
            const broom = { x: exercise.answer.broom.x + by, y: 0 };
            assert.equal(task.faultIn(play({ ...exercise.answer, broom })), undefined);
          }
          assert.ok(task.faultIn(play(THROUGH)));
        });
      else
        it(`has step ${at + 1} played out, by a link, from its own position and score`, () => {
          const { position, ...settings } = matchFrom(layout);
          const opened = { ...settings, position: positionIn(spellPosition(position)) };
          assert.equal(settingsFault(opened), undefined);
          const { team, left, score, endsLeft, ...rest } = layoutIn(
            startMatch({ settings: opened, hammer: 1 }),
          );
          assert.deepEqual(
            [team, left, score, endsLeft, places(rest)],
            [1, layout.left, layout.score, layout.endsLeft, places(layout)],
          );
        });
  });

const offered = (layout, aim) =>
  goalsMet(layout, thrower(layout)(aim)).map((goal) => nameOfGoal(goal) ?? goal);

describe("two steps with the same task", () => {
  it("are counted apart", () => {
    const [step] = shortLesson("hammer", en.lessons.short.hammer).steps;
    assert.equal(new Set(stepIdsOf({ steps: [step, step] })).size, 2);
  });
});

describe("the goals that a model answer offers", () => {
  const guard = { stones: [{ team: 2, x: 1, y: -3 }], team: 1, rules: "world" };
  const peel = { broom: { x: 1.02, y: 0 }, weight: "peel", curl: "cw" };

  it("are those that it meets", () => {
    assert.deepEqual(offered({ ...guard, left: 9 }, peel), ["remove", "peel"]);
    const draw = { broom: { x: -1.3, y: 0 }, weight: "7", curl: "cw" };
    assert.deepEqual(offered({ ...guard, left: 9 }, draw), ["fourFoot", { least: 1 }]);
  });

  it("are none if it breaks a rule, and a pupil's stone that does so is a miss", () => {
    const early = { ...guard, left: 15 };
    assert.deepEqual(offered(early, peel), []);
    const task = taskIn(early, { goal: { checks: ["hits", "removes"] }, answer: peel });
    assert.equal(task.faultIn(thrower(early)(peel)), "foul");
  });
});
