import type { VNode } from "preact";
import { hammerIn } from "../../../shared/match/practice.ts";
import { sum } from "../../../shared/math.ts";
import type { Hint } from "../../../shared/protocol/api.ts";
import type { Practice } from "../../common/practice/practice.ts";
import { pageText } from "../../strings/page-text.ts";
import { Card } from "../../ui/parts.tsx";

const words = pageText.coach;

/** What the shot does, and what the end is then likely to come to. */
function why(
  { removes, lies, made, results, reason }: Hint,
  last: boolean,
  hammer: boolean,
): string {
  const [against, theirTwo] = [3, 2].map((upTo) => sum(results.slice(0, upTo)));
  const [scores, two] = [4, 5].map((from) => sum(results.slice(from)));
  const outlook = hammer
    ? words.withHammer(last ? undefined : two!, against!)
    : words.withoutHammer(scores!, theirTwo!);
  // What a last stone scores is reason enough, unless that is nothing.
  const plan = last && reason.purpose !== "blank" ? "" : `${words.reason(reason)} `;
  return `${plan}${words.does(removes, lies, last)} ${words.made(made)} ${outlook}`;
}

/** Each shot is lined up on the ice as it is tapped. */
export function HintsCard({ practice }: { practice: Practice }): VNode {
  const { layout } = practice;
  const aim = practice.aim.value;
  const close = (): void => practice.set({ hints: undefined });
  return (
    <Card title={pageText.practice.hint} onClose={close}>
      <div class="hints choices">
        {practice.mode.value.hints!.map((hint) => (
          <button aria-pressed={hint.broom === aim.broom} onClick={() => practice.takeHint(hint)}>
            <span>{words.hinted(hint.intent, layout.score && hint.chance)}</span>{" "}
            <small>{why(hint, layout.left === 1, hammerIn(layout) === layout.team)}</small>
          </button>
        ))}
      </div>
      <div class="row pinned foot">
        <button class="primary" onClick={close}>
          {words.playIt}
        </button>
      </div>
    </Card>
  );
}
