/** Where a puzzle comes from: the day, the endless run, or a match that has been played. */
import type { Goal } from "../../../shared/analysis/tasks/goals.ts";
import type { Team } from "../../../shared/curling/stones.ts";
import type { Layout } from "../../../shared/match/practice.ts";
import { dateOf } from "../../../shared/puzzles/days.ts";
import { chancesIn, firstMissed } from "../../../shared/puzzles/missed.ts";
import {
  type Answer,
  layoutOf,
  type Puzzle,
  type Theme,
  TRIES,
} from "../../../shared/puzzles/puzzle.ts";
import type { MatchRecord } from "../../../shared/record/record.ts";
import { timelineOf } from "../../../shared/record/timeline.ts";
import { recordOf } from "../../device/records.ts";
import { recallJson, remember } from "../../device/storage.ts";
import { keepTries, streak, today, triesOn } from "../../device/streak.ts";
import { text } from "../../strings/text.ts";
import { finish, nextNumber, progress } from "./level.ts";

const words = text.puzzles;

export interface Round {
  readonly title: string;
  readonly layout: Layout;
  readonly goal: Goal;
  readonly answer: Answer;
  /** What the player is asked, and what they are told once it is over. */
  readonly task: string;
  readonly lesson?: string;
  /** The puzzle's address, relative to the site's. */
  readonly query: string;
  /** The day, if the puzzle is a day's shot. */
  readonly day?: number;
  /** The stored tries, which another tab may have changed. */
  tries(): readonly boolean[];
  keep(tries: readonly boolean[]): void;
  /** A streak or a level. */
  standing?(): string | undefined;
  /** Where the next puzzle comes from, if there is one. */
  readonly next?: Source;
}

export type Source = () => Promise<Round | undefined>;

export const isOver = (tries: readonly boolean[]): boolean =>
  tries.includes(true) || tries.length >= TRIES;

function posed(puzzle: Puzzle): Pick<Round, "layout" | "goal" | "answer" | "task" | "lesson"> {
  const { goal, answer, theme, stakes } = puzzle;
  const task = stakes
    ? words.call(stakes.lead, stakes.endsLeft)
    : theme === "freeze"
      ? words.freeze
      : words.score(goal.least!);
  const lesson = stakes && (goal.most === 0 ? words.whyBlank : words.whyAll(goal.least!));
  return { layout: layoutOf(puzzle), goal, answer, task, lesson };
}

export const dayName = (day: number): string =>
  new Intl.DateTimeFormat(text.language, {
    day: "numeric",
    month: "short",
    timeZone: "UTC",
  }).format(new Date(dateOf(day)));

export const daily =
  (day: number, openedOn = today()): Source =>
  async () => ({
    ...posed((await import("../../../shared/puzzles/daily.ts")).puzzleOn(day)),
    title: day === today() ? words.today : words.shotOf(dayName(day)),
    query: day === today() ? "?daily" : `?daily=${dateOf(day)}`,
    day,
    tries: () => triesOn(day),
    keep: (tries) => keepTries(day, tries, openedOn),
    standing: () => (streak() > 0 ? words.streak(streak()) : undefined),
  });

/** Tries at whichever other puzzle is open, so that a reload gives none back. */
function openTries(query: string): Pick<Round, "query" | "tries" | "keep"> {
  return {
    query,
    tries() {
      const { at, tries } = Object(recallJson("puzzle")) as { at?: unknown; tries?: unknown };
      return at === query && Array.isArray(tries) ? tries.map(Boolean) : [];
    },
    keep: (tries) => remember("puzzle", JSON.stringify({ at: query, tries })),
  };
}

export const endless =
  (theme: Theme | undefined, wanted = NaN): Source =>
  async () => {
    const { PUZZLES } = await import("../../../shared/puzzles/collection.ts");
    const number = wanted in PUZZLES ? wanted : nextNumber(PUZZLES, theme);
    const puzzle = PUZZLES[number]!;
    const open = openTries(`?puzzles=${number + 1}${theme ? `&theme=${theme}` : ""}`);
    return {
      ...posed(puzzle),
      ...open,
      title: words.puzzle(number + 1, theme && words.themes[puzzle.theme]),
      keep(tries) {
        open.keep(tries);
        if (isOver(tries)) finish(number, puzzle, tries);
      },
      standing: () => words.level(progress().level),
      next: endless(theme),
    };
  };

/** The first of a match's missed chances from its last stone number `from` on. */
export const missed =
  (match: string, team: Team | undefined, from = 0, record?: MatchRecord): Source =>
  async () => {
    const read = record ?? (await recordOf(match)).record;
    const found = await firstMissed(chancesIn(timelineOf(read).moments, team), from);
    if (!found) return undefined;
    const { layout, goal, end, got, swapped, at } = found;
    const task = layout.left === 1 ? words.score(goal.least!) : words.lie(goal.least!);
    return {
      ...found,
      ...openTries(`?puzzles&match=${match}${team ? `&team=${team}` : ""}&from=${at}`),
      title: words.missedIn(end),
      task: swapped ? `${words.nowRed} ${task}` : task,
      lesson: words.inTheMatch(got),
      next: missed(match, team, at + 1, read),
    };
  };
