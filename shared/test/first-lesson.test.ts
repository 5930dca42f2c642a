import assert from "node:assert/strict";
import { faultIn } from "../analysis/tasks/goals.ts";
import { thrower } from "../analysis/tasks/thrower.ts";
import { layoutFault } from "../match/position.ts";
import { RULE_SETS } from "../match/rule-sets.ts";
import { firstLesson } from "../puzzles/first-lesson.ts";
import { englishPages as en } from "../strings/english-pages.ts";
import fr from "../strings/languages/fr.ts";
import { BUTTON_BROOM } from "../weights.ts";

describe("the first lesson", () => {
  const lesson = firstLesson(en.lesson);
  const unswept = lesson.steps.filter(({ layout }) => !layout.sweeping);

  it("is plain data, with legal positions and two sentences at most in each note", () => {
    assert.deepEqual(JSON.parse(JSON.stringify(lesson.steps[2])), lesson.steps[2]);
    for (const { layout } of lesson.steps)
      assert.equal(layoutFault(RULE_SETS.classic, layout.stones), undefined);
    const notes = [en, fr].flatMap((words) => Object.values(words.lesson.steps).flat());
    assert.deepEqual(
      notes.filter((note) => note.split(/[.!?] /).length > 2),
      [],
    );
  });

  it("has answers that also work a thumb's slip to each side", () => {
    for (const {
      layout,
      exercise: { goal, answer },
    } of unswept)
      for (const slip of [-0.1, 0, 0.1]) {
        const aim = { ...answer, broom: { x: answer.broom.x + slip, y: 0 } };
        assert.equal(faultIn(goal, thrower(layout)(aim)), undefined, JSON.stringify(aim));
      }
  });

  it("can be passed by Throw alone in its first step, and in no other", () => {
    const untouched = { weight: "7", curl: "cw", broom: BUTTON_BROOM };
    const passed = unswept.map(
      ({ layout, exercise }) => !faultIn(exercise.goal, thrower(layout)(untouched)),
    );
    assert.deepEqual(passed, [true, false, false, false]);
  });
});
