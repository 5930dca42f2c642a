import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { describeStones } from "../model/shot-words.ts";
import type { Table } from "../model/table.ts";
import { text } from "../strings.ts";

/** `asked` counts, so that the same answer is read out again. */
const answer = signal({ asked: 0, words: "" });

export function tellWhere(table: Table): void {
  const view = table.view.peek();
  if (view)
    answer.value = {
      asked: answer.peek().asked + 1,
      words: describeStones(view.state, view.picture.stones),
    };
}

/** For screen readers. It comes into view when it has the focus. */
export const WhereButton = ({ table }: { table: Table }): VNode => (
  <>
    <button class="where" onClick={() => tellWhere(table)}>
      {text.where.button}
    </button>
    <div class="spoken" aria-live="polite">
      <p key={answer.value.asked}>{answer.value.words}</p>
    </div>
  </>
);
