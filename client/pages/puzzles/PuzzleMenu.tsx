import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { THEMES } from "../../../shared/puzzles/puzzle.ts";
import { leaveFor } from "../../device/leaving.ts";
import { today, triesOn } from "../../device/streak.ts";
import { text } from "../../strings/text.ts";
import { Card, IconButton, SoundButton } from "../../ui/parts.tsx";
import { progress } from "./level.ts";
import type { Puzzles } from "./puzzles.ts";
import { daily, dayName, endless } from "./rounds.ts";

const words = text.puzzles;
const DAYS_SHOWN = 3;

export function PuzzleMenu({ puzzles }: { puzzles: Puzzles }): VNode {
  const [back, setBack] = useState(0);
  const days = Array.from({ length: DAYS_SHOWN }, (_, at) => today() - back - DAYS_SHOWN + 1 + at);
  return (
    <Card
      title={words.title}
      aside={words.level(progress().level)}
      onClose={() => puzzles.set({ menuOpen: false })}
    >
      <div class="drills" role="group" aria-label={words.byTheme}>
        {[undefined, ...THEMES].map((theme) => (
          <button key={theme} onClick={() => puzzles.open(endless(theme))}>
            {theme ? words.themes[theme] : words.anyTheme}
          </button>
        ))}
      </div>
      <div class="drills days" role="group" aria-label={words.days}>
        <IconButton icon="left" label={words.earlier} onClick={() => setBack(back + DAYS_SHOWN)} />
        {days.map((day) => {
          const made = triesOn(day).includes(true);
          return (
            <button
              key={day}
              class={made ? "made" : undefined}
              aria-description={made ? text.practice.made : undefined}
              onClick={() => puzzles.open(daily(day))}
            >
              {day === today() ? words.todayShort : dayName(day)}
            </button>
          );
        })}
        <IconButton
          icon="right"
          label={words.later}
          disabled={back === 0}
          onClick={() => setBack(back - DAYS_SHOWN)}
        />
      </div>
      <div class="row small and-icon">
        <div class="row">
          <button onClick={() => leaveFor("?practice")}>{text.practice.title}</button>
          <button onClick={() => leaveFor("")}>{text.practice.match}</button>
        </div>
        <SoundButton />
      </div>
    </Card>
  );
}
