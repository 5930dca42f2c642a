import type { VNode } from "preact";
import { TEAMS } from "../../../../../shared/curling/stones.ts";
import { policyOf } from "../../../../../shared/match/policy.ts";
import { computerPlays } from "../../../../../shared/match/settings.ts";
import { type Seat, seatOf } from "../../../../../shared/protocol/room.ts";
import { OtherSeat, Teams } from "../../../../../shared/ui/SeatChoices.tsx";
import { rosterOf } from "../../../../connection/people.ts";
import { lastTeam, recall } from "../../../../device/storage.ts";
import { holdsHammer, nameOf } from "../../../../sheet/match-state.ts";
import { text } from "../../../../strings/text.ts";
import { signIn } from "../../../../ui/next-steps.ts";
import type { GameProps } from "../../controller.ts";

interface Props extends GameProps {
  readonly watch: boolean;
  readonly invite?: VNode | false;
  readonly settings?: VNode | false;
}

/** The teams, and under them, quietly, the other seats. */
export function Seats({ game, view, watch, invite, settings }: Props): VNode {
  const { state, home } = view;
  const fixed = view.hindrance === "offline" || state.locked;
  const { reservedSeats } = policyOf(state);
  const last = !home || reservedSeats ? undefined : lastTeam();
  const mustSignIn = reservedSeats && !state.locked && view.seat === "watch" && !recall("token");
  const choice = (seat: Seat) => ({
    "aria-pressed": view.seated && view.seat === seat,
    disabled: fixed,
    onClick(): void {
      game.sit(seat);
      game.notices.fade();
    },
  });

  const teams = TEAMS.map((team) => ({
    ...choice(seatOf(team)),
    name: nameOf(state, team),
    class: seatOf(team) === last ? `${last} last` : seatOf(team),
    notes: [
      rosterOf(state, team),
      !view.hidesHammer && holdsHammer(state, team) && text.seats.hasHammer,
      seatOf(team) === last && text.seats.last,
    ],
    disabled: fixed || computerPlays(state.settings, team),
  }));
  return (
    <>
      <Teams text={text} teams={teams} invite={invite} />
      {mustSignIn && <button onClick={signIn().go}>{text.club.signInToPlay}</button>}
      <div class="row quiet-row">
        {!reservedSeats && <OtherSeat text={text} seat="both" {...choice("both")} />}
        {watch && <OtherSeat text={text} seat="watch" {...choice("watch")} />}
        {settings}
      </div>
    </>
  );
}
