import type { VNode } from "preact";
import { leaveFor } from "../../../../device/leaving.ts";
import { streak, today, triesOn } from "../../../../device/streak.ts";
import { text } from "../../../../strings/text.ts";

const words = text.puzzles;

/** For the first card. */
export function PuzzleButtons(): VNode {
  const [days, made] = [streak(), triesOn(today()).includes(true)];
  return (
    <>
      <button onClick={() => leaveFor("?daily")}>
        <span>{made ? `${words.today} ✓` : words.today}</span>
        <small>{days > 0 ? words.streak(days) : words.aboutToday}</small>
      </button>
      <button onClick={() => leaveFor("?puzzles")}>
        <span>{words.title}</span>
      </button>
    </>
  );
}
