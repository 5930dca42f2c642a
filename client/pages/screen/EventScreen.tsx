import type { VNode } from "preact";
import type { EventView } from "../../../shared/protocol/events.ts";
import { Standings, tablesOf } from "../../common/event/Standings.tsx";
import {
  describeFormat,
  describeProgress,
  describeTeam,
  teamName,
} from "../../common/event/words.ts";
import { eventLink } from "../../device/address.ts";
import { dateAndTime } from "../../strings/dates.ts";
import { text } from "../../strings/text.ts";
import { Bracket } from "./Bracket.tsx";
import { Fitted } from "./Fitted.tsx";
import { pageOf, useTurn } from "./paging.ts";
import { Again, Finish, Joining } from "./Parts.tsx";
import { Tile } from "./Tile.tsx";
import { TILES, type Wall } from "./wall.ts";

const PAGE_MS = 7000;
const ON_A_PAGE = { standings: 7, entered: 14 } as const;

function Entered({ view }: { view: EventView }): VNode {
  const teams = pageOf(view.teams, ON_A_PAGE.entered, useTurn(PAGE_MS));
  if (teams.length === 0) return <p class="note">{text.screen.noTeams}</p>;
  return (
    <ul class="entered">
      {teams.map((team) => (
        <li key={team.id}>
          <b>
            <Fitted words={team.name} />
          </b>{" "}
          <small>
            <Fitted words={describeTeam(team)} />
          </small>
        </li>
      ))}
    </ul>
  );
}

function Table({ wall, view }: { wall: Wall; view: EventView }): VNode {
  const turn = useTurn(PAGE_MS);
  const inBracket = view.games.some(({ slot }) => slot);
  const pages = tablesOf(view).flatMap(({ name, rows }) =>
    Array.from({ length: Math.ceil(rows.length / ON_A_PAGE.standings) }, (_, at) => ({
      name,
      rows: pageOf(rows, ON_A_PAGE.standings, at),
    })),
  );
  return inBracket ? (
    <Bracket view={view} sheets={wall.following.sheets.value} turn={turn} />
  ) : (
    <Standings
      view={view}
      {...pages[turn % pages.length]!}
      figures={["wins", "losses"]}
      showName={(name) => <Fitted words={name} />}
    />
  );
}

function idleNote({ games }: EventView): string {
  const [next] = games
    .flatMap(({ due, result }) => (due && !result && Date.parse(due) > Date.now() ? due : []))
    .toSorted();
  return next ? text.event.nextDate(dateAndTime(next)) : text.event.noGames;
}

export function EventScreen({ wall }: { wall: Wall }): VNode {
  const { following, moments } = wall;
  const [view, failure, shown] = [following.view.value, following.failure.value, wall.shown.value];
  const entry = view?.phase === "entry";
  const idle = view && !entry && shown.length === 0;
  return (
    <main class={`screen ${entry ? "entry-open" : "wall"}`}>
      <header>
        <h1>
          <Fitted words={view?.name ?? text.appName} />
        </h1>
        <p role="status">
          {view &&
            (failure
              ? text.connection.reconnecting
              : `${describeFormat(view)} · ${describeProgress(view)}`)}
        </p>
      </header>
      <div class="tiles" data-count={shown.length}>
        {Array.from({ length: TILES }, (_, at) => (
          <Tile
            watcher={shown[at]?.watcher}
            label={shown[at] && text.event.sheet(shown[at].game.sheet!)}
          />
        ))}
        {!view && <p class="note">{failure?.message ?? text.connection.connecting}</p>}
        {entry && <Entered view={view} />}
        {idle && !view.winner && (
          <p class="note">{view.paused ? text.event.next.paused : idleNote(view)}</p>
        )}
        {idle && view.winner && (
          <Finish title={text.screen.champions} name={teamName(view, view.winner)} colour="team2" />
        )}
      </div>
      <div class="table">{view && !entry && <Table wall={wall} view={view} />}</div>
      <Again moments={moments} />
      {view && (
        <Joining
          link={eventLink(view.id)}
          code={view.id}
          words={entry ? text.screen.scanToPlay : text.screen.scanToFollow}
        />
      )}
    </main>
  );
}
