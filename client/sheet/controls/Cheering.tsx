import type { VNode } from "preact";
import { seatOf } from "../../../shared/protocol/room.ts";
import type { SheetSource } from "../input.ts";

/** A banner over the status and the ice behind the back line, where it hides no stone in play. */
export function Cheering({ source }: { source: SheetSource }): VNode {
  const cheer = source.view.value?.cheer;
  return (
    <div role="status">
      {cheer && (
        <div
          key={cheer.key}
          class={`cheer ${seatOf(cheer.team)}`}
          style={{ "--letters": cheer.title.length + (cheer.aside?.length ?? 0) / 2 }}
        >
          <b>{cheer.title}</b> {cheer.aside}
        </div>
      )}
    </div>
  );
}
