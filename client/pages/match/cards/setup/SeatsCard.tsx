import type { VNode } from "preact";
import { TEAMS } from "../../../../../shared/curling/stones.ts";
import { policyOf } from "../../../../../shared/match/policy.ts";
import { computerPlays } from "../../../../../shared/match/settings.ts";
import { type Seat, seatOf } from "../../../../../shared/protocol/room.ts";
import { SeatChoices } from "../../../../../shared/ui/SeatChoices.tsx";
import { peopleIn, roomInUse, rosterOf } from "../../../../connection/people.ts";
import { me } from "../../../../connection/snapshot.ts";
import { linkTo } from "../../../../device/address.ts";
import { leaveFor, leaveTo } from "../../../../device/leaving.ts";
import { lastTeam, recall } from "../../../../device/storage.ts";
import { holdsHammer, nameOf } from "../../../../sheet/match-state.ts";
import { explain, text } from "../../../../strings/text.ts";
import { signIn } from "../../../../ui/next-steps.ts";
import { Card, IconButton, SoundButton } from "../../../../ui/parts.tsx";
import { PushSwitch } from "../../../../ui/PushButtons.tsx";
import type { GameProps } from "../../controller.ts";
import { mustAsk, ownerOf } from "../../owners.ts";
import { People } from "../people/People.tsx";
import { ComputerButton } from "./ComputerCard.tsx";
import { InviteButton } from "./Invite.tsx";
import { SettingsChip } from "./SettingsCard.tsx";

/** The first card, which is also the menu. */
export function SeatsCard({ game, view }: GameProps): VNode {
  const { state, home } = view;
  const fixed = view.hindrance === "offline" || state.locked;
  const { reservedSeats } = policyOf(state);
  const last = !home || reservedSeats ? undefined : lastTeam();
  const mustSignIn = reservedSeats && view.seat === "watch" && !recall("token");
  const keptOut = view.seat === "watch" && mustAsk(state);
  const why = me(state)?.removed
    ? explain({ code: "removed" })
    : text.people.tapToAsk(ownerOf(state)?.name);
  const hasPeople = !home && state.owner !== 0 && (roomInUse(state) || state.phase === "over");
  const choice = (seat: Seat) => ({
    "aria-pressed": view.seated && view.seat === seat,
    disabled: fixed || (seat === "both" && reservedSeats),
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
  const buttons = {
    both: choice("both"),
    watch: choice("watch"),
    code: { onClick: () => game.open("code") },
    practice: { onClick: () => leaveFor("?practice") },
  };

  return (
    <Card
      title={
        home
          ? keptOut && state.seatsLocked
            ? text.people.locked
            : text.seats.title
          : text.controls.menu
      }
      body={keptOut ? why : undefined}
      onClose={
        !home || state.phase === "over" || state.locked ? () => game.open(undefined) : undefined
      }
    >
      <SeatChoices
        text={text}
        teams={teams}
        buttons={buttons}
        roster={!home && peopleIn(state).length > 2 && <People state={state} />}
        invite={<InviteButton game={game} view={view} />}
        computer={
          mustSignIn ? (
            <button onClick={signIn().go}>{text.club.signInToPlay}</button>
          ) : (
            <ComputerButton game={game} view={view} />
          )
        }
        people={
          hasPeople && (
            <IconButton
              icon="people"
              label={text.people.title}
              onClick={() => game.open("people")}
            />
          )
        }
        settings={<SettingsChip game={game} view={view} />}
      />
      {!home && (
        <div class="row small with-icons">
          <button onClick={() => game.open("names")}>{text.names.title}</button>
          <button
            disabled={
              view.seat === "watch" || state.phase === "over" || (reservedSeats && !state.locked)
            }
            onClick={() => game.open("concede")}
          >
            {text.concede.button}
          </button>
          <button onClick={() => leaveTo(linkTo(undefined, { ...state.settings, listed: false }))}>
            {text.result.newMatch}
          </button>
          <PushSwitch notices={game.notices} />
          <SoundButton />
        </div>
      )}
    </Card>
  );
}
