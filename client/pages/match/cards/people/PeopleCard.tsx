import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { TEAMS } from "../../../../../shared/curling/stones.ts";
import type { PlayerView } from "../../../../../shared/protocol/room-view.ts";
import { seatOf } from "../../../../../shared/protocol/room.ts";
import { peopleIn } from "../../../../connection/people.ts";
import { me, type Snapshot } from "../../../../connection/snapshot.ts";
import { nameOf } from "../../../../sheet/match-state.ts";
import { text } from "../../../../strings/text.ts";
import { Card, Switch } from "../../../../ui/parts.tsx";
import type { GameProps } from "../../controller.ts";
import { isOwner, ownerOf, requestsToAnswer } from "../../owners.ts";
import { RequestToAnswer } from "./Requests.tsx";

const words = text.people;
const MOST_LISTED = 100;

function placeOf(state: Snapshot, { seat, removed }: PlayerView): string {
  const team = TEAMS.find((each) => seatOf(each) === seat);
  if (team) return nameOf(state, team);
  return seat === "both" ? words.bothTeams : removed ? words.removed : words.watching;
}

/** Who is in the room, and for its owner, the lock and a way to remove each. */
export function PeopleCard({ game, view }: GameProps): VNode {
  const { state } = view;
  const [chosen, setChosen] = useState<number>();
  const [owning, owner] = [isOwner(state), ownerOf(state)];
  const people = peopleIn(state).toSorted(
    (a, b) => Number(a.seat === "watch") - Number(b.seat === "watch"),
  );
  const leaving = owning && people.find(({ id, removed }) => id === chosen && !removed);

  function remove(player: number): void {
    if (game.send("lockSeats", { locked: true })) game.send("remove", { player });
    setChosen(undefined);
  }
  if (leaving)
    return (
      <Card
        key="remove"
        title={words.removeTitle(leaving.name)}
        body={words.aboutRemoving}
        onBack={() => setChosen(undefined)}
      >
        <div class="row">
          <button onClick={() => setChosen(undefined)}>{words.cancel}</button>
          <button class="team1" onClick={() => remove(leaving.id)}>
            {words.remove}
          </button>
        </div>
      </Card>
    );

  const control = ({ id, name, removed }: PlayerView): VNode =>
    removed ? (
      <button
        aria-label={words.letBackName(name)}
        onClick={() => game.send("allow", { player: id, allowed: true })}
      >
        {words.letBack}
      </button>
    ) : (
      <button aria-label={words.removeName(name)} onClick={() => setChosen(id)}>
        {words.remove}
      </button>
    );
  const about = [
    owning ? words.youOwn : owner && words.owns(owner.name),
    state.seatsLocked ? words.aboutLocked : words.aboutOpen,
  ];
  return (
    <Card
      title={words.title}
      body={about.filter(Boolean).join(" ")}
      onClose={() => game.open(undefined)}
    >
      {requestsToAnswer(state).map((request) => (
        <RequestToAnswer key={request.player} game={game} view={view} request={request} />
      ))}
      {owning && (
        <Switch
          label={words.lock}
          on={state.seatsLocked}
          onSwitch={(locked) => game.send("lockSeats", { locked })}
        />
      )}
      <ul class="people roll" aria-label={text.team.people} tabIndex={0}>
        {people.slice(0, MOST_LISTED).map((person) => {
          const own = person.id === me(state)?.id;
          const name = own ? text.seats.you : person.name;
          return (
            <li
              key={person.id}
              data-seat={person.seat}
              class={person.connected ? undefined : "away"}
            >
              <span>
                {person.connected ? name : text.seats.away(name)}{" "}
                <small>{placeOf(state, person)}</small>
              </span>
              {owning && !own && control(person)}
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
