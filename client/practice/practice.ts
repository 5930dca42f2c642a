import { batch, computed, signal } from "@preact/signals";
import { DRILLS, madeDrill, type DrillName } from "../../shared/analysis/drills.ts";
import type { ShotName } from "../../shared/analysis/shot-names.ts";
import type { Aimed } from "../../shared/curling/calls.ts";
import type { Point } from "../../shared/curling/sheet.ts";
import {
  otherTeam,
  sameStone,
  type Outcome,
  type Stone,
  type StoneId,
  type Team,
} from "../../shared/curling/stones.ts";
import { callOn } from "../../shared/ice/conditions.ts";
import type { Match } from "../../shared/match/match.ts";
import { MAX_STONES, practiceMatch, type Layout } from "../../shared/match/practice.ts";
import { iceOf } from "../../shared/match/settings.ts";
import { endOf, extend, type Timeline } from "../../shared/record/timeline.ts";
import { ask } from "../device/api.ts";
import { recall, remember } from "../device/storage.ts";
import { aimedOn, FIRST_AIM, type Aim } from "../sheet/aim.ts";
import type { SheetSource, SheetView } from "../sheet/input.ts";
import { PathPlayer } from "../sheet/path-player.ts";
import { previewOf } from "../sheet/preview.ts";
import { text } from "../strings/text.ts";
import { Notices } from "../ui/notices.ts";
import { freePlace, inPlay, placeAmong } from "./arranging.ts";
import { EMPTY } from "./link.ts";
import { practiceView, type Mode, type Step } from "./view.ts";

const MAX_UNDO = 100;

export const drillsMade = (): string[] => recall("drills")?.split(",") ?? [];

/** A sheet with no score. The server plays each throw, and this device keeps the stones. */
export class Practice implements SheetSource {
  readonly notices = new Notices();
  readonly aim = signal<Aim>(FIRST_AIM);
  readonly mode = signal<Mode>({});
  /** The latest last. */
  readonly steps = signal<readonly Step[]>([]);
  private readonly moving = signal<{ match: Match; player: PathPlayer } | undefined>(undefined);
  private dragging = false;

  readonly view = computed<SheetView>(() => {
    const [step, mode, moving] = [this.steps.value.at(-1)!, this.mode.value, this.moving.value];
    const match = moving?.match ?? practiceMatch(step.layout);
    const shown = mode.showing && !moving && !mode.busy && step.made === undefined;
    const preview = shown ? previewOf(match, aimedOn(iceOf(match), this.aim.value)) : undefined;
    return practiceView(match, step, mode, preview);
  });

  constructor(layout: Layout) {
    this.steps.value = [{ layout }];
  }

  get layout(): Layout {
    return this.steps.value.at(-1)!.layout;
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

  /** Starts a drill, or with none, an empty sheet. */
  begin(drill: DrillName | undefined): void {
    batch(() => {
      if (drill !== this.mode.peek().drill) this.aim.value = FIRST_AIM;
      this.mode.value = { drill, showing: this.mode.peek().showing };
      this.steps.value = [{ layout: { ...EMPTY, stones: drill ? DRILLS[drill].stones : [] } }];
    });
  }

  addStone(team: Team): void {
    const { stones } = this.layout;
    if (stones.length >= MAX_STONES) return this.notices.mention(text.practice.full);
    this.push({ layout: { ...this.layout, stones: [...stones, { team, ...freePlace(stones) }] } });
  }

  swapColour(): void {
    const step = this.steps.peek().at(-1)!;
    this.replace({ ...step, layout: { ...step.layout, team: otherTeam(step.layout.team) } });
  }

  undo(): void {
    if (this.steps.peek().length > 1) this.steps.value = this.steps.peek().slice(0, -1);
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
    if (this.dragging && !inPlay(layout.stones[index]!)) {
      this.replace({ layout: { ...layout, stones: layout.stones.toSpliced(index, 1) } });
      this.set({ held: undefined });
    }
    this.dragging = false;
  }

  throwStone(): void {
    if (!this.view.peek().mayThrow) return;
    const { layout } = this;
    const before = practiceMatch(layout);
    const call = callOn(iceOf(before), aimedOn(iceOf(before), this.aim.peek()));
    void this.whileAsking("throw", async () => {
      const outcome = await ask<Outcome>("practice/throw", { ...layout, call });
      const thrown = extend(
        { match: before, moments: [] },
        { type: "throw", shot: 0, team: layout.team, by: "", call },
      );
      const { match } = thrown;
      const player = new PathPlayer(before.stones, outcome);
      this.moving.value = { match, player };
      await new Promise<void>((resolve) => player.play(resolve));
      batch(() => {
        this.moving.value = undefined;
        this.settle(extend(thrown, { type: "rest", outcome }));
      });
    });
  }

  /** A drill's answer, or else the computer's shot. */
  hint(): void {
    const { drill } = this.mode.peek();
    void this.whileAsking("hint", async () => {
      const { intent, broom, weight, curl }: Aimed & { intent?: ShotName } = drill
        ? DRILLS[drill].answer
        : await ask("practice/hint", this.layout);
      this.aim.value = { broom, weight, curl };
      this.set({ hinted: intent ?? "answer", showing: true });
    });
  }

  private settle(timeline: Timeline): void {
    const { layout } = this;
    const { drill } = this.mode.peek();
    const { stones, shots } = endOf(timeline, 1)!;
    const shot = shots[0]!;
    const made = drill && madeDrill(DRILLS[drill], stones, shot.n);
    if (made) remember("drills", [...new Set([...drillsMade(), drill])].join());
    // In a position from a match, the other team replies.
    const turn = layout.left > 1 ? { left: layout.left - 1, team: otherTeam(layout.team) } : {};
    this.push({ layout: { ...layout, ...turn, stones }, shot, made });
  }

  private async whileAsking(busy: Mode["busy"], work: () => Promise<void>): Promise<void> {
    if (this.layout.stones.length > MAX_STONES) return this.notices.mention(text.practice.full);
    this.notices.clear();
    this.set({ busy, hinted: undefined, measuring: false, held: undefined });
    await work().catch((error: Error) => this.notices.warn(error.message));
    this.set({ busy: undefined });
  }

  private indexOf(id: StoneId): number {
    return practiceMatch(this.layout).stones.findIndex((stone) => sameStone(stone, id));
  }

  private push(step: Step): void {
    this.steps.value = [...this.steps.peek().slice(-MAX_UNDO), step];
  }

  private replace(step: Step): void {
    this.steps.value = [...this.steps.peek().slice(0, -1), step];
  }
}
