import type { VNode } from "preact";
import { iceOf } from "../../../shared/match/settings.ts";
import { seatOf } from "../../../shared/protocol/room.ts";
import { People } from "../../match/cards/People.tsx";
import { throwerName } from "../../match/status.ts";
import { text } from "../../strings/text.ts";
import type { Table } from "../input.ts";
import { describeCall, describeFate, describeMiss } from "../shot-words.ts";

/** The spare room on a wide screen: the people, the shots of this end, and the keys. */
export function Side({ table }: { table: Table }): VNode | null {
  const view = table.view.value;
  if (!view) return null;
  const { state, picture, caption } = view;
  const shots = caption ? [] : picture.shots.filter(({ moving }) => !moving);
  return (
    <>
      {Object.keys(state.players).length > 0 && <People state={state} />}
      <div class="shots">
        {shots.toReversed().map((shot) => (
          <button
            key={shot.shot}
            aria-pressed={shot === picture.inspected}
            onClick={() => table.inspect(shot === picture.inspected ? undefined : shot.shot)}
          >
            <span class={`dot ${seatOf(shot.team)}`}>{shot.n}</span>
            <span>
              {[
                throwerName(state, shot),
                describeCall(iceOf(state), shot.call),
                ...describeMiss(shot),
                ...describeFate(state, shot),
              ].join(" · ")}
            </span>
          </button>
        ))}
      </div>
      <p class="keys">{text.keys}</p>
    </>
  );
}
