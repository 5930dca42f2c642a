import type { VNode } from "preact";
import { TEAMS } from "../../../../../shared/curling/stones.ts";
import { policyOf } from "../../../../../shared/match/policy.ts";
import { seatOf } from "../../../../../shared/protocol/room.ts";
import { peopleIn, presenceOf } from "../../../../connection/people.ts";
import { leadTo } from "../../../../device/leaving.ts";
import { matchBegun, nameOf } from "../../../../sheet/match-state.ts";
import { text } from "../../../../strings/text.ts";
import type { GameProps } from "../../controller.ts";
import { EventButton } from "../EventCards.tsx";
import { TourButton } from "../TourCards.tsx";
import { nameOffer } from "../people/NameOffer.tsx";
import { RematchButton } from "../ResultCards.tsx";
import { InviteButton } from "./Invite.tsx";
import { SettingsChip } from "./SettingsCard.tsx";

/** A row above the controls, for as long as the match is short of something. */
export function Suggestions({ game, view }: GameProps): VNode | null {
  const { state, seat } = view;
  if (state.phase === "over") {
    const WayOn = state.event ? EventButton : state.tour ? TourButton : RematchButton;
    return (
      <div class="row">
        <WayOn game={game} view={view} />
        <button onClick={() => game.showFinal(true)}>{text.result.show}</button>
      </div>
    );
  }

  const { reservedSeats } = policyOf(state);
  const empty =
    TEAMS.find((team) => presenceOf(state, team) === "nobody") ??
    TEAMS.find((team) => presenceOf(state, team) === "away");
  const alone =
    state.onDevice || (state.settings.computer && seat !== "watch" && peopleIn(state).length === 1);
  if (alone || state.locked || (matchBegun(state) && !empty)) return null;
  return (
    <div class="row small suggestions">
      <InviteButton game={game} view={view} short={empty !== undefined} />
      {empty && seat === "watch" && (
        <button onClick={() => (reservedSeats ? game.sit(seatOf(empty)) : game.open("menu"))}>
          {text.seats.join}
        </button>
      )}
      {reservedSeats && seat !== "watch" && (
        <button onClick={leadTo("?lobby")}>{text.club.stopWaiting}</button>
      )}
      {empty && seat !== "watch" && !reservedSeats && (
        <>
          <button onClick={() => game.sit(seatOf(empty))}>
            {text.seats.switchTo(nameOf(state, empty))}
          </button>
          <button onClick={() => game.sit("both")}>{text.seats.both}</button>
        </>
      )}
      {!empty && nameOffer({ game, view })}
      {!matchBegun(state) && <SettingsChip game={game} view={view} />}
    </div>
  );
}
