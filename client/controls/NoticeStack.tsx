import type { VNode } from "preact";
import type { Game } from "../model/game.ts";
import { text } from "../strings.ts";
import { Icon } from "./parts.tsx";

export function NoticeStack({ game }: { game: Game }): VNode {
  const { status, problem } = game.connection;
  const message = game.notices.message.value;
  const picture = game.view.value?.picture;
  return (
    <div class="notices" role="status">
      {picture && picture.close.length > 0 && (
        <button class="chip" aria-pressed={picture.measuring} onClick={() => game.toggleMeasure()}>
          {text.measure.button}
        </button>
      )}
      {status.value === "reconnecting" && (
        <div class="notice">
          <p class="copyable">{`${text.connection.reconnecting} ${problem.value ?? text.connection.safe}`}</p>
        </div>
      )}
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
  );
}
