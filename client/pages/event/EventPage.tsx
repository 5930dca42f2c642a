import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { EventView } from "../../../shared/protocol/events.ts";
import { describeFormat, describeProgress } from "../../common/event/words.ts";
import { leadTo } from "../../device/leaving.ts";
import { pushDeclined, pushing } from "../../device/push.ts";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { Frame } from "../../ui/Frame.tsx";
import { Row, Rows } from "../../ui/Rows.tsx";
import { Fault, IconButton, Options } from "../../ui/parts.tsx";
import { PushOffer, PushSwitch } from "../../ui/PushButtons.tsx";
import { MenuPage } from "./MenuPage.tsx";
import { type EventController, type EventProps, type Subpage, TABS } from "./controller.ts";
import { OwnName, OwnTeamName, StartTeam, Teams } from "./Entry.tsx";
import { Draw, OnIce } from "./Games.tsx";
import { CalendarPage, KeyPage, ScreenPage, TeamLinkPage } from "./Links.tsx";
import { NextCard } from "./NextCard.tsx";
import { EntryDesk, PlayDesk } from "./organiser/Desk.tsx";
import { AgainPage, EntryPage, StartPage } from "./organiser/EntryPages.tsx";
import { GamePage } from "./organiser/GamePage.tsx";
import { ListPage } from "./organiser/ListPage.tsx";
import { LeavingPage, TeamPage, TeamsPage } from "./organiser/TeamPages.tsx";
import { Places } from "./Places.tsx";

const words = text.event;

const SUBPAGES = {
  menu: MenuPage,
  screen: ScreenPage,
  key: KeyPage,
  again: AgainPage,
  calendar: CalendarPage,
  start: StartPage,
  list: ListPage,
  entry: EntryPage,
  teams: TeamsPage,
  team: TeamPage,
  teamLink: TeamLinkPage,
  leaving: LeavingPage,
  game: GamePage,
};

/** Whether a subpage is out of date: its team was removed, its game redrawn, or the event started elsewhere. */
function isGone(subpage: Subpage, { phase, teams, games, schedule }: EventView): boolean {
  if ("id" in subpage) return ![...teams, ...games].some(({ id }) => id === subpage.id);
  return phase !== "entry" && (subpage.kind === "start" || (subpage.kind === "list" && !schedule));
}

export function EventPage({ event }: { event: EventController }): VNode {
  const [view, failure] = [event.following.view.value, event.following.failure.value];
  const subpage = event.subpages.value.at(-1);
  const gone = view && subpage && isGone(subpage, view);
  useLayoutEffect(() => void (gone && event.close()), [gone, subpage]);

  if (!view || failure?.problem?.code === "noSuchEvent" || failure?.problem?.code === "banned") {
    const nextStep = failure?.passing ? undefined : { label: words.make, go: leadTo("?event") };
    return (
      <Frame title={words.title} notices={event.notices}>
        {failure ? (
          <Fault trouble={{ message: failure.message, nextStep }} />
        ) : (
          <p>{text.connection.connecting}</p>
        )}
      </Frame>
    );
  }
  if (subpage && !gone) {
    const Shown = SUBPAGES[subpage.kind];
    return (
      <Shown key={subpage.kind} event={event} view={view} id={"id" in subpage ? subpage.id : ""} />
    );
  }
  const menu = (
    <IconButton
      icon="menu"
      class="bare"
      label={text.controls.menu}
      onClick={() => event.open({ kind: "menu" })}
    />
  );
  return (
    <Frame title={view.name} notices={event.notices} corner={menu}>
      <p>{`${describeFormat(view)} · ${describeProgress(view)}`}</p>
      {failure && <p role="alert">{text.connection.reconnecting}</p>}
      <NextCard event={event} view={view} />
      {view.phase === "entry" ? (
        <Entering event={event} view={view} />
      ) : (
        <Playing event={event} view={view} />
      )}
    </Frame>
  );
}

function InviteTeammate({ event, view }: EventProps): VNode | undefined {
  const team = event.team.value;
  if (!team || team.computer || team.withdrawn || view.phase === "over") return undefined;
  const chosen = pushing.value || pushDeclined();
  return (
    <div class={chosen ? "row small and-icon" : "row small"}>
      <button onClick={() => event.open({ kind: "teamLink", id: team.id })}>
        {words.inviteTeammate}
      </button>
      {event.own.value.player !== undefined && (
        <PushOffer
          notices={event.notices}
          label={view.schedule ? text.push.offerReminders : text.push.offerCall}
        />
      )}
      {chosen && <PushSwitch notices={event.notices} />}
    </div>
  );
}

function Entering(props: EventProps): VNode {
  const { event, view } = props;
  const [organiser, team] = [event.own.value.key !== undefined, event.team.value];
  const mayEnter = organiser || !view.closed;
  const own = (
    <>
      <OwnName {...props} />
      {!organiser && <OwnTeamName {...props} />}
      {team ? <InviteTeammate {...props} /> : mayEnter && <StartTeam {...props} />}
    </>
  );
  return (
    <>
      {organiser ? <EntryDesk {...props} /> : own}
      {view.teams.length > 0 && (
        <h2>{organiser || team || view.closed ? words.teams : words.orJoin}</h2>
      )}
      <Teams {...props} />
      {organiser && <h2>{team ? team.name : pageText.organiser.playToo}</h2>}
      {organiser && own}
    </>
  );
}

function Playing(props: EventProps): VNode {
  const { event, view } = props;
  const tab = event.tab.value;
  const loaded = [undefined, "draw", tab].includes(event.following.part.value);
  return (
    <>
      {event.own.value.key && <PlayDesk {...props} />}
      <InviteTeammate {...props} />
      {view.schedule && view.phase === "playing" && (
        <Rows>
          <Row
            icon="calendar"
            label={words.calendar}
            onClick={() => event.open({ kind: "calendar" })}
          />
        </Rows>
      )}
      <div class="tabs">
        <Options
          label={view.name}
          values={TABS}
          chosen={tab}
          show={(each) => words.tabs[each]}
          onChoose={(each) => (event.tab.value = each)}
        />
      </div>
      {tab === "standings" && <Places {...props} />}
      {tab !== "standings" && !loaded && <p>{text.connection.connecting}</p>}
      {tab === "draw" && loaded && <Draw {...props} />}
      {tab === "watch" && loaded && <OnIce {...props} />}
    </>
  );
}
