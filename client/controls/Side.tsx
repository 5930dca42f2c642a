import type { VNode } from "preact";
import { seatOf } from "../../shared/protocol.ts";
import { peopleIn } from "../model/people.ts";
import { describeCall, describeFate, describeMiss } from "../model/shot-words.ts";
import { throwerName } from "../model/status.ts";
import type { Table } from "../model/table.ts";
import type { Snapshot } from "../net/snapshot.ts";
import { text } from "../strings.ts";

const MOST_LISTED = 24;

/** Who is here, and who is away. */
export function People({ state }: { state: Snapshot }): VNode {
  const people = peopleIn(state).toSorted(
    (a, b) => Number(a.seat === "watch") - Number(b.seat === "watch"),
  );
  return (
    <ul class="people" aria-label={text.team.people} tabIndex={0}>
      {people.slice(0, MOST_LISTED).map(({ id, name, seat, connected }) => (
        <li key={id} data-seat={seat} class={connected ? undefined : "away"}>
          {connected ? name : text.seats.away(name)}
        </li>
      ))}
      {people.length > MOST_LISTED && <li>+{people.length - MOST_LISTED}</li>}
    </ul>
  );
}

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
                describeCall(shot.call),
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
