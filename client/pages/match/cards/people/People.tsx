import type { VNode } from "preact";
import { peopleIn } from "../../../../connection/people.ts";
import type { Snapshot } from "../../../../connection/snapshot.ts";
import { text } from "../../../../strings/text.ts";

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
