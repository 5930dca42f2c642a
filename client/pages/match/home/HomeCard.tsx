import type { VNode } from "preact";
import { policyOf } from "../../../../shared/match/policy.ts";
import { ClubNotice } from "../../../../shared/ui/ClubNotice.tsx";
import { PlayNowButton } from "../../../../shared/ui/SeatChoices.tsx";
import { roomInUse } from "../../../connection/people.ts";
import { me } from "../../../connection/snapshot.ts";
import { club } from "../../../device/club.ts";
import { explain, text } from "../../../strings/text.ts";
import { Card } from "../../../ui/parts.tsx";
import { InviteButton } from "../cards/setup/Invite.tsx";
import { Seats } from "../cards/setup/Seats.tsx";
import { SettingsChip } from "../cards/setup/SettingsCard.tsx";
import type { GameProps, MatchController } from "../controller.ts";
import { mustAsk, ownerOf } from "../owners.ts";
import { playNow, wayIn } from "./play-now.ts";

export const PlayNow = ({ game }: { game: MatchController }): VNode => (
  <PlayNowButton text={text} note={wayIn(game).note} onClick={() => playNow(game)} />
);

/** The first card. In a room that this device has just made it leads with Play now, and from a link with the teams. */
export function HomeCard({ game, view }: GameProps): VNode {
  const { state } = view;
  const alone = !roomInUse(state);
  const seats = (
    <Seats
      game={game}
      view={view}
      invite={alone && <InviteButton game={game} view={view} short quiet />}
      watch={!game.atHome}
      settings={alone && <SettingsChip game={game} view={view} />}
    />
  );
  if (game.atHome && !policyOf(state).reservedSeats)
    return (
      <section class="card home" aria-label={text.home.friends}>
        <ClubNotice club={club()} />
        <PlayNow game={game} />
        <header>
          <h2>{text.home.friends}</h2>
          <p class="copyable">{text.home.room(state.code)}</p>
        </header>
        {seats}
      </section>
    );

  const keptOut = view.seat === "watch" && mustAsk(state);
  const why = me(state)?.removed
    ? explain({ code: "removed" })
    : text.people.tapToAsk(ownerOf(state)?.name);
  return (
    <Card
      title={keptOut && state.seatsLocked ? text.people.locked : text.seats.title}
      body={keptOut ? why : undefined}
    >
      {seats}
    </Card>
  );
}
