import { computed, signal } from "@preact/signals";
import { finestIn } from "../../../shared/analysis/feats.ts";
import { type Report, reportOf } from "../../../shared/analysis/report.ts";
import type { Stone } from "../../../shared/curling/stones.ts";
import { type Layout, layoutIn } from "../../../shared/match/practice.ts";
import { clamp } from "../../../shared/math.ts";
import type { Advice, Analysis } from "../../../shared/protocol/api.ts";
import type { MatchRecord } from "../../../shared/record/record.ts";
import { type Moment, type Timeline, timelineOf } from "../../../shared/record/timeline.ts";
import { bestMinute } from "../../../shared/tour/best-minute.ts";
import { ask } from "../../device/api.ts";
import { thisPage } from "../../device/page-life.ts";
import type { SheetSource, Swept } from "../../sheet/input.ts";
import { PathPlayer, sweepsOf } from "../../sheet/path-player.ts";
import { throwerName } from "../../sheet/words/status.ts";
import { type Trouble, troubleOf } from "../../ui/next-steps.ts";
import type { Notices } from "../../ui/notices.ts";
import { hintsFor } from "../practice/hints.ts";
import { type Cursor, replayView } from "./view.ts";

const SPEEDS = [1, 2, 4, 0.5] as const;
export const COACH_PAGES = ["figures", "calls", "throws"] as const;
type CoachPage = (typeof COACH_PAGES)[number];
/** In ms: between two throws at normal speed, and between two looks at an analysis under way. */
const TIMING = { between: 1200, poll: 700 } as const;

const playerFor = ({ before, sliding, outcome }: Moment): PathPlayer =>
  new PathPlayer(before.stones, outcome, sweepsOf(before, sliding.lastShot!));

/** A match shown from its record, by its stored paths and outcomes. */
export class Replay implements SheetSource {
  readonly timeline: Timeline;
  /** Only a finished match has a report, so that it cannot help in a live one. */
  readonly report: Report | undefined;
  readonly cursor = signal<Cursor>({ shot: 0 });
  readonly playing = signal(false);
  readonly speed = signal<number>(SPEEDS[0]);
  /** The throws to show, counted from 1, while the replay is cut to its best minute. */
  readonly cut = signal<readonly number[] | undefined>(undefined);
  readonly reportOpen = signal(false);
  /** The coach's page, which lies one tap down from the report. */
  readonly coaching = signal<CoachPage | undefined>(undefined);
  readonly analysis = signal<Analysis | undefined>(undefined);
  /** Why the computer's choice could not be had. */
  readonly trouble = signal<Trouble | undefined>(undefined);
  /** The computer's advice by throw, for a match that the server does not have. */
  private readonly hints = signal<Readonly<Record<number, Partial<Advice>>>>({});
  private player: PathPlayer | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private polling = false;
  private readonly wanted = thisPage();

  /** The computer's choice for the latest throw shown, once it is known. */
  readonly advice = computed(() => {
    const { shot } = this.cursor.value;
    return (this.analysis.value?.advice[shot - 1] ?? this.hints.value[shot]) as Advice | undefined;
  });

  readonly view = computed(() => replayView(this.timeline, this.cursor.value, this.advice.value));

  constructor(
    readonly record: MatchRecord,
    readonly from: "server" | "device" | "file",
    readonly notices: Notices,
  ) {
    this.timeline = timelineOf(record);
    this.report = this.timeline.match.phase === "over" ? reportOf(this.timeline) : undefined;
  }

  /** Whether the server has the match. Only then can it be analysed there, or its link opened by others. */
  get onServer(): boolean {
    return this.from === "server";
  }

  get length(): number {
    return this.timeline.moments.length;
  }

  /** Counted from 1: the throw that is on its way, or else the latest. */
  get shotOnShow(): number {
    const { shot, sliding } = this.cursor.value;
    return shot + Number(sliding === true);
  }

  /** The position before throw number `shot`, counted from 1. */
  layoutAt(shot: number): Layout {
    return layoutIn(this.timeline.moments[shot - 1]!.before);
  }

  /** Who threw number `shot`, by the name that the rest of the page has for them. */
  throwerOf(shot: number): string {
    return throwerName(this.view.peek(), this.timeline.moments[shot - 1]!.sliding.lastShot!);
  }

  stonesNow(): readonly Stone[] {
    return this.player?.stonesAt() ?? [];
  }

  sweptNow(): Swept | undefined {
    return this.player?.sweptNow();
  }

  inspect(inspectedShot: number | undefined): void {
    this.cursor.value = { ...this.cursor.peek(), inspectedShot };
  }

  toggleMeasure(): void {
    this.cursor.value = { ...this.cursor.peek(), measuring: !this.cursor.peek().measuring };
  }

  /** Pauses with `shot` throws shown. */
  goTo(shot: number): void {
    clearTimeout(this.timer);
    this.player?.stop();
    this.playing.value = false;
    this.cursor.value = { shot: clamp(shot, 0, this.length) };
  }

  /** A throw that is on its way counts as shown. */
  step(by: 1 | -1): void {
    const { shot, sliding } = this.cursor.peek();
    this.goTo(shot + (sliding && by < 0 ? 0 : by));
  }

  /** Goes to the last stone of an end, or of the match if it never got so far. */
  goToEnd(end: number): void {
    this.goTo(this.timeline.moments.findLastIndex(({ before }) => before.end <= end) + 1);
  }

  jumpEnd(by: 1 | -1): void {
    const { shot } = this.cursor.peek();
    const moment = this.timeline.moments[by > 0 ? shot : shot - 1];
    if (moment) this.goToEnd(moment.before.end - Number(by < 0));
  }

  /** Shows throw number `shot`, counted from 1, and then pauses. */
  show(shot: number): void {
    this.goTo(shot - 1);
    this.slide();
  }

  togglePlaying(): void {
    const { shot, sliding } = this.cursor.peek();
    if (this.playing.peek()) return this.goTo(shot);
    if (sliding) return void (this.playing.value = true);
    this.goTo(shot === this.length ? 0 : shot);
    this.playing.value = true;
    this.slide();
  }

  playFrom(shot: number): void {
    this.cut.value = undefined;
    this.goTo(shot);
    this.togglePlaying();
  }

  /** Plays the match's best minute. The match must be finished. */
  playBestMinute(): void {
    const { moments } = this.timeline;
    const lengths = moments.map((moment) => playerFor(moment).duration + TIMING.between);
    this.speed.value = SPEEDS[0];
    this.goTo(0);
    this.cut.value = bestMinute(moments, this.report!.chances, lengths);
    this.togglePlaying();
  }

  changeSpeed(): void {
    this.speed.value =
      SPEEDS[(SPEEDS.findIndex((each) => each === this.speed.peek()) + 1) % SPEEDS.length]!;
    if (this.cursor.peek().sliding) this.run();
  }

  /** Shares the throw on show, or the finest of the match if none has been shown yet. */
  share(): void {
    this.goTo(this.shotOnShow || finestIn(this.timeline.moments));
    this.cursor.value = { ...this.cursor.peek(), sharing: true };
  }

  ponder(): void {
    this.goTo(Math.max(1, this.shotOnShow));
    this.cursor.value = { ...this.cursor.peek(), pondering: true };
    if (!this.advice.peek()) this.analyse();
  }

  coach(page: CoachPage): void {
    this.reportOpen.value = true;
    this.coaching.value = page;
    if (page === "calls" && this.onServer) this.analyse();
  }

  /** Asks for the computer's view of every throw, or failing the server, of the one on show. */
  analyse(): void {
    this.trouble.value = undefined;
    this.askComputer().catch((error: unknown) => {
      this.trouble.value = troubleOf(error, () => this.analyse());
    });
  }

  private async askComputer(): Promise<void> {
    if (!this.onServer) {
      const { shot } = this.cursor.peek();
      const [{ broom, weight, curl, intent }] = await hintsFor(this.layoutAt(shot));
      this.hints.value = { ...this.hints.peek(), [shot]: { broom, weight, curl, intent } };
    } else if (!this.polling) {
      this.polling = true;
      await this.poll().finally(() => (this.polling = false));
    }
  }

  private async poll(): Promise<void> {
    const analysis = await ask<Analysis>(`matches/${this.record.id}/analysis`);
    this.analysis.value = analysis;
    if (analysis.advice.length === analysis.total) return;
    await new Promise((resolve) => setTimeout(resolve, TIMING.poll));
    if (this.wanted()) await this.poll();
  }

  private slide(): void {
    const shown = this.cursor.peek().shot;
    const shot = (this.cut.peek()?.find((each) => each > shown) ?? shown + 1) - 1;
    const moment = this.timeline.moments[shot];
    if (!moment) return this.goTo(shot);
    this.player = playerFor(moment);
    this.run();
    this.cursor.value = { shot, sliding: true };
  }

  private run(): void {
    const speed = this.speed.peek();
    this.player!.play(() => {
      this.cursor.value = { shot: this.cursor.peek().shot + 1, justStopped: true };
      if (this.playing.peek()) this.timer = setTimeout(() => this.slide(), TIMING.between / speed);
    }, speed);
  }
}
