import { batch, computed, signal } from "@preact/signals";
import { type Drill, type DrillName, DRILLS } from "../../../shared/analysis/tasks/drills.ts";
import { effectOf } from "../../../shared/analysis/effect.ts";
import type { ShotName } from "../../../shared/analysis/shot-names.ts";
import { taskOf, verdictOn } from "../../../shared/analysis/tasks/verdict.ts";
import { type Aimed, type Miss, missOf, SPREAD } from "../../../shared/curling/calls.ts";
import type { Point } from "../../../shared/curling/sheet.ts";
import {
  otherTeam,
  sameStone,
  type Stone,
  type StoneId,
  type Team,
} from "../../../shared/curling/stones.ts";
import { callOn } from "../../../shared/ice/conditions.ts";
import type { Side } from "../../../shared/ice/sweeping.ts";
import type { ActionOf } from "../../../shared/match/actions.ts";
import { advance } from "../../../shared/match/advance.ts";
import type { Choice, Match } from "../../../shared/match/match.ts";
import { choicesOf } from "../../../shared/match/objections.ts";
import { type Layout, MAX_STONES, practiceMatch } from "../../../shared/match/practice.ts";
import { iceOf } from "../../../shared/match/settings.ts";
import { endOf, extend, type Timeline } from "../../../shared/record/timeline.ts";
import { drillsMade } from "../../device/progress.ts";
import { remember } from "../../device/storage.ts";
import { type Aim, aimedOn, FIRST_AIM } from "../../sheet/aim.ts";
import type { SheetSource, SheetView, Swept } from "../../sheet/input.ts";
import { PathPlayer } from "../../sheet/path-player.ts";
import { previewOf } from "../../sheet/preview.ts";
import { pageText } from "../../strings/page-text.ts";
import { Notices } from "../../ui/notices.ts";
import { freePlace, inPlay, placeAmong } from "./arranging.ts";
import { hintsFor } from "./hints.ts";
import { EMPTY } from "./link.ts";
import { type LiveStone, throwAtOnce, throwLive } from "./throw.ts";
import { type Mode, practiceView, type Step } from "./view.ts";

const MAX_UNDO = 100;

const layoutFor = ({ stones, ice, byHand, sweptAfter }: Drill): Layout => ({
  ...EMPTY,
  stones,
  ice,
  byHand,
  sweeping: sweptAfter && true,
});

/** A sheet that keeps no score. */
export class Practice implements SheetSource {
  readonly notices = new Notices();
  readonly aim = signal<Aim>(FIRST_AIM);
  readonly mode = signal<Mode>({});
  /** The steps so far, oldest first. */
  readonly steps = signal<readonly Step[]>([]);
  private readonly moving = signal<{ match: Match; player: PathPlayer | LiveStone } | undefined>(
    undefined,
  );
  private dragging = false;

  readonly view = computed(() => this.sheetView());

  constructor(layout: Layout) {
    this.steps.value = [{ layout }];
  }

  get step(): Step {
    return this.steps.value.at(-1)!;
  }

  get layout(): Layout {
    return this.step.layout;
  }

  stonesNow(): readonly Stone[] {
    return this.moving.peek()?.player.stonesAt() ?? [];
  }

  adjustAim(change: (aim: Aim) => Aim): void {
    if (!this.view.peek().aiming) return;
    this.aim.value = change(this.aim.peek());
    if (this.mode.peek().hinted) this.set({ hinted: undefined });
  }

  toggleMeasure(): void {
    this.set({ measuring: !this.mode.peek().measuring });
  }

  set(change: Partial<Mode>): void {
    this.mode.value = { ...this.mode.peek(), ...change };
  }

  /** Starts a drill, or with none, an empty sheet. Stones that were arranged are one Undo away. */
  begin(drill: DrillName | undefined): void {
    const steps = this.steps.peek();
    const arranged = steps.findLastIndex((step) => !step.drill && step.layout.stones.length > 0);
    const { byHand, sweeping, ice, conditions } = this.step.drill ? EMPTY : this.layout;
    const layout = drill
      ? layoutFor(DRILLS[drill])
      : { ...EMPTY, byHand, sweeping, ice, conditions };
    const chosen: Drill | undefined = drill && DRILLS[drill];
    const task = chosen && { ...taskOf(layout, chosen, chosen.answer), cameOut: chosen.sweptAfter };
    batch(() => {
      if (drill !== this.step.drill) this.aim.value = FIRST_AIM;
      this.mode.value = { showing: this.mode.peek().showing };
      this.steps.value = [
        ...steps.slice(0, arranged + 1),
        { layout, drill, task, cleared: arranged >= 0 },
      ];
    });
  }

  /** Leaves a task, with the stones as they lie. */
  playOn(): void {
    const { layout, shot, ticked } = this.step;
    this.replace({ layout, shot, ticked });
  }

  addStone(team: Team): void {
    const { stones } = this.layout;
    if (stones.length >= MAX_STONES) return this.notices.mention(pageText.practice.full);
    this.push({ layout: { ...this.layout, stones: [...stones, { team, ...freePlace(stones) }] } });
  }

  swapColour(): void {
    const { step } = this;
    const layout = { ...step.layout, team: otherTeam(step.layout.team) };
    this.replace({ ...step, layout, task: undefined });
  }

  undo(): void {
    if (this.steps.peek().length > 1 && !this.mode.peek().busy)
      this.steps.value = this.steps.peek().slice(0, -1);
  }

  moveStone(id: StoneId, to: Point): void {
    const { layout } = this;
    const index = this.indexOf(id);
    const place = placeAmong(to, layout.stones.toSpliced(index, 1));
    if (!place) return;
    const stones = layout.stones.with(index, { ...layout.stones[index]!, ...place });
    const step = { layout: { ...layout, stones } };
    if (this.dragging) this.replace(step);
    else this.push(step);
    this.dragging = true;
  }

  holdNextStone(): void {
    const next = (this.mode.peek().held ?? -1) + 1;
    this.set({ held: next < this.layout.stones.length ? next : undefined });
  }

  /** A stone that is dropped out of play is gone. */
  dropStone(id: StoneId): void {
    const { layout } = this;
    const index = this.indexOf(id);
    if (this.dragging && !inPlay(layout.rules, layout.stones[index]!)) {
      this.replace({ layout: { ...layout, stones: layout.stones.toSpliced(index, 1) } });
      this.set({ held: undefined });
    }
    this.dragging = false;
  }

  throwStone(): void {
    if (!this.view.peek().mayThrow) return;
    if (this.layout.byHand) this.set({ delivering: true });
    else this.release();
  }

  callOff(): void {
    this.set({ delivering: false });
  }

  release(stroke?: Miss): void {
    if (this.mode.peek().busy) return;
    const { layout, drill } = this.step;
    const before = practiceMatch(layout);
    const aim = aimedOn(iceOf(before), this.aim.peek());
    const call = callOn(iceOf(before), aim);
    const chance = layout.byHand ? missOf(SPREAD.club, Math.random(), Math.random()) : undefined;
    const miss = stroke ?? chance ?? this.step.task?.cameOut;
    const thrown = { type: "throw", shot: 0, team: layout.team, by: "", call, miss } as const;
    void this.whileAsking(
      "throw",
      () => this.release(stroke),
      async () => {
        const { timeline, shown } = await this.slide(thrown);
        const { sliding, outcome } = timeline.moments[0]!;
        const effect = effectOf(iceOf(before), before.stones, sliding.lastShot!, outcome);
        const { task } = this.step;
        if (task) this.keep(!task.faultIn(effect));
        await shown;
        const verdict = task && verdictOn(task, { aim, miss, effect });
        this.moving.value = undefined;
        // In a position from a match, the other team replies.
        const turn = layout.left > 1 && { left: layout.left - 1, team: otherTeam(layout.team) };
        this.push(
          settled({ layout: { ...layout, ...turn }, drill, task, effect, verdict }, timeline),
        );
      },
    );
  }

  sweep(effort: number, side?: Side): void {
    const player = this.moving.peek()?.player;
    if (player && "sweep" in player) player.sweep(effort, side);
  }

  sweptNow(): Swept | undefined {
    return this.moving.peek()?.player.sweptNow();
  }

  /** Changes how the free sheet is played. In a drill it keeps the stones, and leaves the drill. */
  choose(change: Partial<Layout>): void {
    this.push({ layout: { ...this.layout, ...change } });
    this.set({ hinted: undefined });
  }

  decide(choice: Choice): void {
    const { step } = this;
    const { shot, turnTeam: team } = step.ticked!.match;
    this.replace(settled(step, extend(step.ticked!, { type: "decide", shot, team, choice })));
  }

  /** Shows a drill's answer, or else the computer's shots. */
  hint(): void {
    const { drill } = this.step;
    void this.whileAsking(
      "hint",
      () => this.hint(),
      async () => {
        if (drill) return this.takeHint(DRILLS[drill].answer);
        const shots = await hintsFor(this.layout);
        this.takeHint(shots[0]);
        this.set({ hints: shots });
      },
    );
  }

  takeHint({ broom, weight, curl, intent }: Aimed & { readonly intent?: ShotName }): void {
    this.aim.value = { broom, weight, curl };
    this.set({ hinted: intent ?? "answer", showing: true });
  }

  protected sheetView(): SheetView {
    const [step, mode, moving] = [this.steps.value.at(-1)!, this.mode.value, this.moving.value];
    const match = moving?.match ?? practiceMatch(step.layout);
    const shown = mode.showing && !moving && !mode.busy && !step.verdict && !step.ticked;
    const preview = shown ? previewOf(match, aimedOn(iceOf(match), this.aim.value)) : undefined;
    return practiceView(match, step, mode, preview);
  }

  /** Stores a try's outcome as soon as it is known, so that a reload in mid-slide changes nothing. */
  protected keep(made: boolean): void {
    const { drill } = this.step;
    if (drill && made) remember("drills", [...new Set([...drillsMade(), drill])].join());
  }

  /** Sets the stone on its way. The `timeline` has it at rest, where it will be `shown`. */
  private async slide(
    thrown: ActionOf<"throw">,
  ): Promise<{ timeline: Timeline; shown?: Promise<void> }> {
    const { layout } = this;
    const match = advance(practiceMatch(layout), thrown);
    if (layout.sweeping) {
      const stone = await throwLive(layout, thrown);
      this.moving.value = { match, player: stone };
      return { timeline: await stone.played };
    }
    const timeline = await throwAtOnce(layout, thrown);
    const player = new PathPlayer(match.stones, timeline.moments[0]!.outcome);
    this.moving.value = { match, player };
    return { timeline, shown: new Promise((resolve) => player.play(resolve)) };
  }

  private async whileAsking(
    busy: Mode["busy"],
    retry: () => void,
    work: () => Promise<void>,
  ): Promise<void> {
    if (this.layout.stones.length > MAX_STONES) return this.notices.mention(pageText.practice.full);
    this.notices.clear();
    this.set({ busy, hinted: undefined, measuring: false, held: undefined });
    await work().catch((error: unknown) => this.notices.report(error, retry));
    this.moving.value = undefined;
    this.set({ busy: undefined, delivering: false });
  }

  private indexOf(id: StoneId): number {
    return practiceMatch(this.layout).stones.findIndex((stone) => sameStone(stone, id));
  }

  protected push(step: Step): void {
    this.steps.value = [...this.steps.peek().slice(-MAX_UNDO), step];
  }

  private replace(step: Step): void {
    this.steps.value = [...this.steps.peek().slice(0, -1), step];
  }
}

/** `step`, with the stones as the one throw in `timeline` has left them. */
function settled(step: Step, timeline: Timeline): Step {
  const { stones, shots } = endOf(timeline, 1)!;
  const ticked = choicesOf(timeline.match).includes("restore") ? timeline : undefined;
  return { ...step, layout: { ...step.layout, stones }, shot: shots[0], ticked };
}
