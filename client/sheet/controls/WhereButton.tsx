import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { text } from "../../strings/text.ts";
import type { SheetSource, SheetView } from "../input.ts";
import { describeStones } from "../words/shot-words.ts";

/** `asked` counts the requests, so that the same answer is read out again. */
const answer = signal({ asked: 0, words: "" });

const wordsFor = (view: SheetView | undefined): string =>
  view ? describeStones(view.state, view.picture.stones) : "";

export function tellWhere(source: SheetSource): void {
  answer.value = { asked: answer.peek().asked + 1, words: wordsFor(source.view.peek()) };
}

/**
 * A button that tells screen readers where the stones lie. It is visible only with the focus, and its
 * answer goes once it is no longer true.
 */
export const WhereButton = ({ source }: { source: SheetSource }): VNode => (
  <>
    <button class="where" onClick={() => tellWhere(source)}>
      {text.where.button}
    </button>
    <div class="spoken" aria-live="polite">
      {answer.value.words && answer.value.words === wordsFor(source.view.value) && (
        <p key={answer.value.asked}>{answer.value.words}</p>
      )}
    </div>
  </>
);
