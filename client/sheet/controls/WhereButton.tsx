import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { View } from "../../match/view.ts";
import { text } from "../../strings/text.ts";
import type { Table } from "../input.ts";
import { describeStones } from "../shot-words.ts";

/** `asked` counts, so that the same answer is read out again. */
const answer = signal({ asked: 0, words: "" });

const wordsFor = (view: View | undefined): string =>
  view ? describeStones(view.state, view.picture.stones) : "";

export function tellWhere(table: Table): void {
  answer.value = { asked: answer.peek().asked + 1, words: wordsFor(table.view.peek()) };
}

/** For screen readers. It comes into view when it has the focus, and its answer goes once it is no longer true. */
export const WhereButton = ({ table }: { table: Table }): VNode => (
  <>
    <button class="where" onClick={() => tellWhere(table)}>
      {text.where.button}
    </button>
    <div class="spoken" aria-live="polite">
      {answer.value.words && answer.value.words === wordsFor(table.view.value) && (
        <p key={answer.value.asked}>{answer.value.words}</p>
      )}
    </div>
  </>
);
