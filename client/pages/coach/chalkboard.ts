import { computed, signal } from "@preact/signals";
import { dequal } from "dequal";
import type { Goal } from "../../../shared/analysis/tasks/goals.ts";
import type { Aimed } from "../../../shared/curling/calls.ts";
import type { Point } from "../../../shared/curling/sheet.ts";
import { layoutFault } from "../../../shared/match/position.ts";
import { type Layout, practiceMatch, stonesInAll } from "../../../shared/match/practice.ts";
import { RULE_SETS } from "../../../shared/match/rule-sets.ts";
import { iceOf } from "../../../shared/match/settings.ts";
import { goalsMet } from "../../../shared/puzzles/lesson-goals.ts";
import type { Exercise, LessonStep } from "../../../shared/puzzles/lesson.ts";
import { describeTask } from "../../common/lessons/words.ts";
import { Practice } from "../../common/practice/practice.ts";
import { aimedOn } from "../../sheet/aim.ts";
import type { SheetView } from "../../sheet/input.ts";
import { pageText } from "../../strings/page-text.ts";
import { forPupil } from "./steps.ts";

const words = pageText.lessons;

/** What the ice does not show of a step. An `exercise` holds only for the position that it was `thrownFrom`. */
type Rest = Omit<LessonStep, "layout"> & { readonly thrownFrom?: Layout };

/** All that decides what a throw does. */
const physical = ({ score: _score, endsLeft: _ends, ...layout }: Layout): unknown =>
  JSON.parse(JSON.stringify(layout));

/** The practice sheet, with one step of a lesson being made on it. A throw is a model answer, and is taken back. */
export class Chalkboard extends Practice {
  private readonly rest = signal<Rest>({ note: "" });
  readonly writing = signal(false);
  /** While an arrow is being drawn with the broom: where it starts, once that is settled. */
  readonly drawing = signal<{ readonly from?: Point } | undefined>(undefined);

  /** The layout as it was arranged, before any throw. */
  private readonly arranged = computed(() =>
    forPupil(this.steps.value.findLast(({ effect }) => !effect)!.layout),
  );

  readonly made = computed<LessonStep>(() => {
    const [{ thrownFrom, exercise, ...rest }, layout] = [this.rest.value, this.arranged.value];
    const holds = !rest.playOut && thrownFrom && dequal(physical(thrownFrom), physical(layout));
    return { ...rest, layout, exercise: holds ? exercise : undefined };
  });

  override readonly view = computed<SheetView>(() => {
    const [view, step, drawing] = [this.sheetView(), this.made.value, this.drawing.value];
    const aiming = view.aiming && !this.step.effect && !this.writing.value;
    const drawn = drawing?.from ? [{ from: drawing.from, to: this.aimed.broom }] : [];
    const task = describeTask(step);
    const caption = {
      title: words.step(this.number),
      lines: [task ? words.goal(task) : words.aboutBoard, ...view.caption!.lines.slice(1)],
    };
    return {
      ...view,
      picture: {
        ...view.picture,
        arrows: [...(step.arrows ?? []), ...drawn],
        preview: aiming && !drawing ? view.picture.preview : undefined,
      },
      caption,
      headline: caption.title,
      aiming,
      mayThrow: aiming && !drawing,
      arranging: aiming && !drawing,
    };
  });

  /** `number` is the step's, from 1. */
  constructor(
    { layout, ...rest }: LessonStep,
    readonly number: number,
  ) {
    super(layout);
    this.rest.value = { ...rest, thrownFrom: forPupil(layout) };
    if (rest.exercise) this.aim.value = rest.exercise.answer;
    this.set({ showing: true });
  }

  get aimed(): Aimed {
    return aimedOn(iceOf(practiceMatch(this.arranged.value)), this.aim.value);
  }

  /** False while a stone is being dragged off the sheet. */
  get sound(): boolean {
    return !layoutFault(RULE_SETS.world, this.arranged.value.stones);
  }

  /** The goals for which the stone just thrown could be the model answer. */
  get goals(): Goal[] {
    return goalsMet(this.arranged.value, this.step.effect!);
  }

  amend(change: Partial<Rest>): void {
    this.rest.value = { ...this.rest.peek(), ...change };
  }

  amendExercise(change: Partial<Exercise>): void {
    this.amend({ exercise: { ...this.rest.peek().exercise!, ...change } });
  }

  setGoal(goal: Goal): void {
    const made = this.rest.peek().exercise?.made ?? "";
    const { broom, weight, curl } = this.aimed;
    const exercise = { goal, answer: { broom, weight, curl }, made };
    this.amend({ exercise, playOut: undefined, thrownFrom: this.arranged.peek() });
    this.undo();
  }

  /** The first time it marks the arrow's start at the broom, and the second time its head. */
  markArrow(): void {
    const { from } = this.drawing.peek()!;
    const { broom } = this.aimed;
    if (!from) return void (this.drawing.value = { from: broom });
    if (!dequal(from, broom))
      this.amend({ arrows: [...(this.made.peek().arrows ?? []), { from, to: broom }] });
    this.stopDrawing();
  }

  stopDrawing(): void {
    this.drawing.value = undefined;
    const { exercise } = this.made.peek();
    if (exercise) this.aim.value = exercise.answer;
  }

  /** Red always throws, so a change of hammer moves the stones left by one, and a change of those moves the hammer. */
  override choose(change: Partial<Layout>): void {
    const next = { ...this.layout, ...change };
    const byHammer = next.team === 2 && next.left === this.layout.left;
    const left = !byHammer
      ? next.left
      : next.left < stonesInAll(next)
        ? next.left + 1
        : next.left - 1;
    super.choose({ ...next, team: 1, left });
  }
}
