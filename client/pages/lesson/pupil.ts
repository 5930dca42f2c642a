import { batch, computed, signal } from "@preact/signals";
import type { Task } from "../../../shared/analysis/tasks/verdict.ts";
import { taskIn } from "../../../shared/puzzles/lesson-goals.ts";
import type { Lesson, LessonStep } from "../../../shared/puzzles/lesson.ts";
import { FEW_WEIGHTS, kindOf } from "../../../shared/weights.ts";
import { Practice } from "../../common/practice/practice.ts";
import { describeVerdict } from "../../common/practice/verdict-words.ts";
import type { Step } from "../../common/practice/view.ts";
import { onLeave } from "../../device/page-life.ts";
import { FIRST_AIM } from "../../sheet/aim.ts";
import type { SheetView } from "../../sheet/input.ts";
import { pageText } from "../../strings/page-text.ts";

/** How long a miss stays on the ice, in ms. */
const LOOK_MS = 1200;

/** The practice sheet, with a lesson's steps on it one after another. */
export class Pupil extends Practice {
  /** The current step, counted from 0. */
  readonly at = signal(0);
  /** What to change, after a miss. */
  readonly advice = signal<string | undefined>(undefined);
  readonly passed = computed(() => {
    const { verdict } = this.step;
    return !this.current.exercise || (verdict !== undefined && !verdict.fault);
  });
  private timer: ReturnType<typeof setTimeout> | undefined;

  override readonly view = computed<SheetView>(() => {
    const view = this.sheetView();
    const { state, picture } = view;
    const aiming = view.aiming && !this.passed.value;
    return {
      ...view,
      state: { ...state, settings: { ...state.settings, guide: true } },
      picture: {
        ...picture,
        preview: undefined,
        arrows: aiming || !this.current.exercise ? this.current.arrows : undefined,
      },
      fewWeights: this.lesson.fewWeights,
      // The note takes the place of all the HUD's words.
      caption: { title: "", lines: [] },
      status: () => [],
      aiming,
      mayThrow: aiming,
      arranging: false,
    };
  });

  constructor(
    readonly lesson: Lesson,
    /** Called for each try, for a lesson whose coach counts them. */
    readonly onTry?: (at: number, made: boolean) => void,
  ) {
    super(lesson.steps[0]!.layout);
    onLeave(() => clearTimeout(this.timer));
  }

  get current(): LessonStep {
    return this.lesson.steps[this.at.value]!;
  }

  get onLast(): boolean {
    return this.at.value === this.lesson.steps.length - 1;
  }

  open(at: number): void {
    clearTimeout(this.timer);
    batch(() => {
      this.at.value = at;
      this.steps.value = [{ layout: this.current.layout, task: this.taskNow() }];
      this.aim.value = FIRST_AIM;
      this.advice.value = undefined;
      this.mode.value = {};
    });
  }

  showAnswer(): void {
    this.aim.value = this.current.exercise!.answer;
    this.advice.value = pageText.practice.answer;
  }

  protected override keep(made: boolean): void {
    this.onTry?.(this.at.peek(), made);
  }

  protected override push(step: Step): void {
    const missed = step.verdict?.fault !== undefined;
    batch(() => {
      super.push(step);
      this.advice.value = missed ? this.adviceOn(step) : undefined;
    });
    if (missed)
      this.timer = setTimeout(() => (this.steps.value = this.steps.peek().slice(0, 1)), LOOK_MS);
  }

  private taskNow(): Task | undefined {
    const { layout, exercise } = this.current;
    const weights = this.lesson.fewWeights ? Object.values(FEW_WEIGHTS) : undefined;
    return exercise && { ...taskIn(layout, exercise), weights };
  }

  /** With three keys, a wrong weight is told by the name of the right key, and nothing else until that is mended. */
  private adviceOn(step: Step): string {
    const [verdict, { answer }] = [step.verdict!, this.current.exercise!];
    const fault = pageText.practice.faults[verdict.fault!];
    const wanted = kindOf(answer.weight);
    if (!this.lesson.fewWeights) return describeVerdict(verdict, step);
    if (kindOf(this.aim.peek().weight) !== wanted)
      return `${fault} ${pageText.lesson.change[wanted]}`;
    const light =
      step.layout.sweeping && (verdict.fault === "unswept" || (verdict.change?.weight ?? 0) > 0);
    return light ? `${fault} ${pageText.lesson.sweepMore}` : describeVerdict(verdict, step);
  }
}
