import type { VNode } from "preact";
import { seatOf } from "../../../shared/protocol/room.ts";
import { text } from "../../strings/text.ts";
import type { SheetSource } from "../input.ts";
import { describeShot } from "../words/status.ts";

/** The spare room on a wide screen: the people, the shots of this end, and the keys. */
export function Side({ source, people }: { source: SheetSource; people?: VNode }): VNode | null {
  const view = source.view.value;
  if (!view) return null;
  const { picture, caption } = view;
  const shots = caption ? [] : picture.shots.filter(({ moving }) => !moving);
  return (
    <>
      {people}
      <div class="shots">
        {shots.toReversed().map((shot) => (
          <button
            key={shot.shot}
            aria-pressed={shot === picture.inspected}
            onClick={() => source.inspect?.(shot === picture.inspected ? undefined : shot.shot)}
          >
            <span class={`dot ${seatOf(shot.team)}`}>{shot.n}</span>
            <span>{describeShot(view, shot).join(" · ")}</span>
          </button>
        ))}
      </div>
      {!view.occasion && <p class="keys">{text.keys}</p>}
    </>
  );
}
