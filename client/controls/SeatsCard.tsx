import type { VNode } from "preact";
import { seatOf, type Seat } from "../../shared/protocol.ts";
import { TEAMS } from "../../shared/stones.ts";
import { linkTo } from "../address.ts";
import { rosterOf } from "../model/people.ts";
import { nameOf } from "../net/snapshot.ts";
import { text } from "../strings.ts";
import { Card, InviteButton, type GameProps } from "./parts.tsx";

/** The first card, which is also the menu. */
export function SeatsCard({ game, view }: GameProps): VNode {
  const { state, seated } = view;
  const choice = (seat: Seat) => ({
    "aria-pressed": seated && view.seat === seat,
    disabled: view.hindrance === "offline",
    onClick: () => game.sit(seat),
  });

  return (
    <Card title={text.seats.title} aside={text.seats.settings(state.settings)}>
      <div class="row teams">
        {TEAMS.map((team) => (
          <button
            key={team}
            class={seatOf(team)}
            aria-label={nameOf(state, team)}
            aria-describedby={`roster${team} hammer${team}`}
            {...choice(seatOf(team))}
          >
            {nameOf(state, team)}
            <small id={`roster${team}`}>{rosterOf(state, team)}</small>
            <small id={`hammer${team}`}>
              {view.showsHammer && state.hammer === team && text.seats.hasHammer}
            </small>
          </button>
        ))}
      </div>
      <div class="row">
        <InviteButton game={game} view={view} />
        {seated && (
          <button onClick={() => location.assign(linkTo(undefined, state.settings))}>
            {text.result.newMatch}
          </button>
        )}
      </div>
      <div class="row small">
        <button {...choice("both")}>{text.seats.both}</button>
        <button {...choice("watch")}>{text.seats.watch}</button>
        {seated && <button onClick={() => game.toggleMenu()}>{text.controls.close}</button>}
      </div>
    </Card>
  );
}
