import { batch, computed, signal } from "@preact/signals";
import { taskOf } from "../../../shared/analysis/tasks/verdict.ts";
import { aimOf, TRIES } from "../../../shared/puzzles/puzzle.ts";
import { EMPTY } from "../../common/practice/link.ts";
import { Practice } from "../../common/practice/practice.ts";
import type { Step } from "../../common/practice/view.ts";
import { siteUrl } from "../../device/address.ts";
import { showAddress } from "../../device/history.ts";
import { onLeave } from "../../device/page-life.ts";
import { FIRST_AIM } from "../../sheet/aim.ts";
import type { SheetView } from "../../sheet/input.ts";
import { text } from "../../strings/text.ts";
import { type Trouble, troubleOf } from "../../ui/next-steps.ts";
import { isOver, type Round, type Source } from "./rounds.ts";

/** The practice sheet, with one puzzle after another on it. */
export class Puzzles extends Practice {
  readonly round = signal<Round | "loading" | "none">("loading");
  readonly trouble = signal<Trouble | undefined>(undefined);
  /** Throws after the last of these are free, and count for nothing. */
  readonly tries = signal<readonly boolean[]>([]);
  /** The card with the result is up. */
  readonly summing = signal(false);
  /** The latest throw was one of the tries. */
  counted = false;
  /** The tries, with any that is still sliding. */
  private kept: readonly boolean[] = [];
  private latest: Source | undefined;

  override readonly view = computed<SheetView>(() => {
    const [view, round, tries] = [this.sheetView(), this.round.value, this.tries.value];
    const ready = typeof round === "object";
    const left = isOver(tries) ? [] : [text.puzzles.triesLeft(TRIES - tries.length)];
    const caption = ready
      ? { title: round.title, lines: [[round.task, ...left].join(" ")] }
      : { title: text.puzzles.title, lines: [] };
    const aiming = view.aiming && ready && !this.summing.value;
    return {
      ...view,
      caption,
      headline: caption.title,
      aiming,
      mayThrow: aiming,
      arranging: false,
    };
  });

  constructor() {
    super(EMPTY);
    onLeave(() => (this.latest = undefined));
  }

  async open(source: Source): Promise<void> {
    if (this.latest) this.notices.clear();
    this.latest = source;
    batch(() => {
      this.round.value = "loading";
      this.trouble.value = undefined;
      this.mode.value = {};
    });
    try {
      const round = await source();
      if (source === this.latest) batch(() => this.pose(round));
    } catch (error) {
      if (source === this.latest)
        this.trouble.value = troubleOf(error, () => void this.open(source));
    }
  }

  /** Puts the stones back, and leaves the aim as it was. */
  again(): void {
    batch(() => {
      this.steps.value = this.steps.peek().slice(0, 1);
      this.summing.value = false;
    });
  }

  /** Shows the answer. Before the tries are over, this counts as giving up. */
  showAnswer(): void {
    while (!isOver(this.kept)) this.keep(false);
    this.tries.value = this.kept;
    this.again();
    this.takeHint(aimOf((this.round.peek() as Round).answer));
  }

  protected override push(step: Step): void {
    batch(() => {
      super.push(step);
      this.tries.value = this.kept;
      this.summing.value = isOver(this.tries.peek());
    });
  }

  protected override keep(made: boolean): void {
    const round = this.round.peek() as Round;
    const stored = round.tries();
    if (stored.length > this.kept.length) this.kept = stored;
    this.counted = !isOver(this.kept);
    if (this.counted) round.keep((this.kept = [...this.kept, made]));
  }

  private pose(round: Round | undefined): void {
    this.round.value = round ?? "none";
    const task = round && taskOf(round.layout, round.goal, aimOf(round.answer));
    this.steps.value = [{ layout: round?.layout ?? EMPTY, task }];
    this.aim.value = FIRST_AIM;
    this.tries.value = this.kept = round?.tries() ?? [];
    this.summing.value = isOver(this.tries.peek());
    if (round) showAddress(siteUrl(round.query));
  }
}
