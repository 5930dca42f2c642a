import type { VNode } from "preact";
import type { Table } from "../model/table.ts";
import type { Connection } from "../net/connection.ts";
import { text } from "../strings.ts";
import { Icon } from "./parts.tsx";

export function NoticeStack({ game, connection }: { game: Table; connection?: Connection }): VNode {
  const message = game.notices.message.value;
  const picture = game.view.value?.picture;
  return (
    <div class="notices" role="status">
      {picture && picture.close.length > 0 && (
        <button class="chip" aria-pressed={picture.measuring} onClick={() => game.toggleMeasure()}>
          {text.measure.button}
        </button>
      )}
      {connection?.status.value === "reconnecting" && (
        <div class="notice">
          <p class="copyable">{`${text.connection.reconnecting} ${connection.problem.value ?? text.connection.safe}`}</p>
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
