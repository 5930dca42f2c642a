import type { ComponentChildren, VNode } from "preact";
import { text } from "../../strings/text.ts";
import { Icon } from "../../ui/Icon.tsx";
import type { Table } from "../input.ts";

interface Props {
  readonly game: Table;
  /** Small buttons, for the corners. */
  readonly chips?: VNode;
  readonly children?: ComponentChildren;
}

export function NoticeStack({ game, chips, children }: Props): VNode {
  const [message, speech] = [game.notices.message.value, game.notices.speech.value];
  const picture = game.view.value?.picture;
  return (
    <div class="notices">
      <div class="chips">
        {chips}
        {picture && picture.close.length > 0 && (
          <button
            class="chip measure"
            aria-pressed={picture.measuring}
            onClick={() => game.toggleMeasure()}
          >
            {text.measure.button}
          </button>
        )}
      </div>
      <div class="stack" role="status">
        {children}
        {speech && <p class="speech">{speech}</p>}
        {message && (
          <div class="notice">
            <p class="copyable">{message}</p>
            <button
              class="bare"
              aria-label={text.controls.dismiss}
              onClick={() => game.notices.clear()}
            >
              <Icon name="close" />
            </button>
          </div>
        )}
      </div>
    </div>
  );
}
