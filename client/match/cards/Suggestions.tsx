import type { VNode } from "preact";
import { TEAMS } from "../../../shared/curling/stones.ts";
import { policyOf } from "../../../shared/match/policy.ts";
import { seatOf } from "../../../shared/protocol/room.ts";
import { matchBegun, nameOf } from "../../sheet/match-state.ts";
import { text } from "../../strings/text.ts";
import type { GameProps } from "../controller.ts";
import { presenceOf } from "../people.ts";
import { InviteButton } from "./Invite.tsx";
import { RematchButton } from "./ResultCards.tsx";
import { SettingsChip } from "./SettingsCard.tsx";

/** A row above the controls, for as long as the match is short of something. */
export function Suggestions({ game, view }: GameProps): VNode | null {
  const { state, seat } = view;
  if (state.phase === "over") {
    return (
      <div class="row">
        <RematchButton game={game} view={view} />
        <button onClick={() => game.showFinal(true)}>{text.result.show}</button>
      </div>
    );
  }

  const empty =
    TEAMS.find((team) => presenceOf(state, team) === "nobody") ??
    TEAMS.find((team) => presenceOf(state, team) === "away");
  if (state.locked || (matchBegun(state) && !empty)) return null;
  return (
    <div class="row small suggestions">
      <InviteButton game={game} view={view} short={empty !== undefined} />
      {empty && seat === "watch" && (
        <button onClick={() => game.open("seats")}>{text.seats.join}</button>
      )}
      {empty && seat !== "watch" && !policyOf(state).reservedSeats && (
        <>
          <button onClick={() => game.sit(seatOf(empty))}>
            {text.seats.switchTo(nameOf(state, empty))}
          </button>
          <button onClick={() => game.sit("both")}>{text.seats.both}</button>
        </>
      )}
      {!matchBegun(state) && <SettingsChip game={game} view={view} />}
    </div>
  );
}
