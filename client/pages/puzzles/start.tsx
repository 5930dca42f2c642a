import { TEAMS } from "../../../shared/curling/stones.ts";
import { dayOf } from "../../../shared/puzzles/days.ts";
import { THEMES } from "../../../shared/puzzles/puzzle.ts";
import { TabBar } from "../../../shared/ui/TabBar.tsx";
import { showPractice } from "../../common/practice/page.tsx";
import { tidy } from "../../device/address.ts";
import { pageEffect, pageListener } from "../../device/page-life.ts";
import { allWeights } from "../../device/preferences.ts";
import { recall } from "../../device/storage.ts";
import { today } from "../../device/streak.ts";
import { FIRST_AIM } from "../../sheet/aim.ts";
import { text } from "../../strings/text.ts";
import type { Notices } from "../../ui/notices.ts";
import { PuzzleDock } from "./PuzzleDock.tsx";
import { Puzzles } from "./puzzles.ts";
import { daily, endless, missed, type Source } from "./rounds.ts";

function sourceIn(query: URLSearchParams, notices: Notices): Source {
  const read = (name: string): string => tidy(query.get(name) ?? "").trim();
  if (query.has("daily")) {
    const date = read("daily");
    const day = date ? dayOf(date) : today();
    // A friend to the east may already be in tomorrow.
    if (day !== undefined && day <= today() + 1) return daily(day);
    notices.warn(day === undefined ? text.puzzles.badDate : text.puzzles.notYet);
    return daily(today());
  }
  const team = TEAMS.find((each) => String(each) === read("team"));
  if (read("match")) return missed(read("match"), team, Number(read("from")));
  const theme = THEMES.find((each) => each.toLowerCase() === read("theme").toLowerCase());
  return endless(theme, Number(read("puzzles")) - 1);
}

/** Someone who comes back to today's shot on another day is given that day's. */
function keepUpWithToday(puzzles: Puzzles): void {
  function look(): void {
    const round = puzzles.round.peek();
    const stale = typeof round === "object" && round.query === "?daily" && round.day !== today();
    if (stale && !document.hidden && !puzzles.mode.peek().busy) void puzzles.open(daily(today()));
  }
  pageListener(["visibilitychange", "focus", "pageshow"], look);
}

/** A newcomer knows three weights at most, and an answer may need any of the 15. The tip goes once they choose one. */
function explainWeights({ notices, aim }: Puzzles): void {
  const tip = text.hints.weight(false);
  if (!notices.message.peek()) notices.warn(tip);
  pageEffect(() => {
    if (aim.value.weight !== FIRST_AIM.weight && notices.message.peek() === tip) notices.clear();
  });
}

export function start(query: URLSearchParams): void {
  const puzzles = new Puzzles();
  void puzzles.open(sourceIn(query, puzzles.notices));
  keepUpWithToday(puzzles);
  if (!allWeights.peek() && !recall("puzzle") && !recall("daily")) explainWeights(puzzles);
  showPractice(puzzles, {
    dock: (
      <>
        <PuzzleDock puzzles={puzzles} />
        <TabBar text={text} place="train" />
      </>
    ),
    onMenu() {
      const { busy, menuOpen } = puzzles.mode.peek();
      if (!busy) puzzles.set({ menuOpen: !menuOpen, list: undefined });
    },
  });
}
