import { computed } from "@preact/signals";
import { DRILL_NAMES } from "../../../shared/analysis/tasks/drills.ts";
import type { Aimed } from "../../../shared/curling/calls.ts";
import { TabBar } from "../../../shared/ui/TabBar.tsx";
import { EMPTY, practiceLink, readAim, readLayout } from "../../common/practice/link.ts";
import { showPractice } from "../../common/practice/page.tsx";
import { Practice } from "../../common/practice/practice.ts";
import { siteUrl, tidy } from "../../device/address.ts";
import { showAddressSoon } from "../../device/history.ts";
import { onBack } from "../../device/leaving.ts";
import { pageEffect } from "../../device/page-life.ts";
import type { Aim } from "../../sheet/aim.ts";
import { text } from "../../strings/text.ts";
import { PracticeDock } from "./PracticeDock.tsx";

/**
 * A second try needs the evaluation, which no other practice does. Without the evaluation, the sheet is
 * a free one.
 */
async function poseSecondTry(practice: Practice, aim: Aim, toBeat: number): Promise<void> {
  const { step } = practice;
  const { secondTry } = await import("../../../shared/analysis/tasks/second-try.ts");
  const task = secondTry(step.layout, aim as Aimed, toBeat);
  practice.steps.value = practice.steps
    .peek()
    .map((each) => (each === step ? { ...step, task } : each));
}

export function start(query: URLSearchParams): void {
  const layout = readLayout(query);
  const practice = new Practice("error" in layout ? EMPTY : layout);
  const drill = DRILL_NAMES.find(
    (name) =>
      name.toLowerCase() ===
      tidy(query.get("drill") ?? "")
        .trim()
        .toLowerCase(),
  );
  const aim = readAim(query);
  if (aim) {
    practice.aim.value = aim;
    practice.set({ showing: true });
  }
  const toBeat = Number(query.get("beat") || NaN);
  if (aim && toBeat >= 0 && toBeat <= 1) void poseSecondTry(practice, aim, toBeat);
  if ("error" in layout) practice.notices.warn(layout.error);
  else if (drill) practice.begin(drill);
  else if (query.has("drill")) practice.set({ menuOpen: true, list: "drills" });

  // The address is always a link to what is on the ice.
  pageEffect(() => {
    const { drill: current, layout: lying, task, verdict } = practice.step;
    const retry = verdict ? undefined : task;
    return showAddressSoon(
      current
        ? siteUrl(`?practice&drill=${current}`)
        : practiceLink(lying, retry?.answer, retry?.chance?.toBeat),
    );
  });
  const cleared = computed(() => practice.step.cleared);
  pageEffect(() => (cleared.value ? onBack("page", () => practice.undo()) : undefined));

  showPractice(practice, {
    dock: (
      <>
        <PracticeDock practice={practice} />
        <TabBar text={text} place="train" />
      </>
    ),
    onMenu() {
      const { busy, menuOpen } = practice.mode.peek();
      if (!busy)
        practice.set({
          menuOpen: !menuOpen,
          list: undefined,
          delivering: false,
          settingUp: false,
          hints: undefined,
        });
    },
  });
}
