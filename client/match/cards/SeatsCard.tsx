import type { VNode } from "preact";
import { TEAMS } from "../../../shared/curling/stones.ts";
import { policyOf } from "../../../shared/match/policy.ts";
import { computerPlays } from "../../../shared/match/settings.ts";
import { seatOf, type Seat } from "../../../shared/protocol/room.ts";
import { linkTo } from "../../device/address.ts";
import { leaveFor, leaveTo } from "../../device/leaving.ts";
import { lastTeam, recall } from "../../device/storage.ts";
import { holdsHammer, nameOf } from "../../sheet/match-state.ts";
import { explain, text } from "../../strings/text.ts";
import { Card, IconButton, NotedButton, SoundButton } from "../../ui/parts.tsx";
import { PushSwitch } from "../../ui/PushButtons.tsx";
import { signIn } from "../../ui/ways.ts";
import type { GameProps } from "../controller.ts";
import { mustAsk, ownerOf } from "../owners.ts";
import { peopleIn, roomInUse, rosterOf } from "../people.ts";
import { me } from "../snapshot.ts";
import { ComputerButton } from "./ComputerCard.tsx";
import { InviteButton } from "./Invite.tsx";
import { People } from "./People.tsx";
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
    "data-choice": seat,
    "aria-pressed": view.seated && view.seat === seat,
    disabled: fixed || (seat === "both" && reservedSeats),
    onClick(): void {
      game.sit(seat);
      game.notices.fade();
    },
  });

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
      <button class="bare corner" data-choice="code" onClick={() => game.open("code")}>
        {text.invite.haveCode}
      </button>
      {!home && peopleIn(state).length > 2 && <People state={state} />}
      <div class="row teams">
        {TEAMS.map((team) => (
          <NotedButton
            key={team}
            class={seatOf(team) === last ? `${last} last` : seatOf(team)}
            aria-label={text.seats.named(team, nameOf(state, team))}
            notes={[
              rosterOf(state, team),
              !view.hidesHammer && holdsHammer(state, team) && text.seats.hasHammer,
              seatOf(team) === last && text.seats.last,
            ]}
            {...choice(seatOf(team))}
            disabled={fixed || computerPlays(state.settings, team)}
          >
            {nameOf(state, team)}
          </NotedButton>
        ))}
      </div>
      <div class={hasPeople ? "row small opponents and-people" : "row small opponents"}>
        <InviteButton game={game} view={view} />
        {mustSignIn ? (
          <button onClick={signIn().go}>{text.club.signInToPlay}</button>
        ) : (
          <ComputerButton game={game} view={view} />
        )}
        {hasPeople && (
          <IconButton icon="people" label={text.people.title} onClick={() => game.open("people")} />
        )}
      </div>
      <div class="row small others">
        <button {...choice("both")}>{text.seats.both}</button>
        <button {...choice("watch")}>{text.seats.watch}</button>
        <button data-choice="practice" onClick={() => leaveFor("?practice")}>
          {text.practice.title}
        </button>
        <SettingsChip game={game} view={view} />
      </div>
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
