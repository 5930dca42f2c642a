import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { DEFAULT_SETTINGS } from "../../../shared/match/settings.ts";
import type { ListedSettings, Lobby, WaitingRoom } from "../../../shared/protocol/api.ts";
import { seatOf } from "../../../shared/protocol/room.ts";
import type { Week } from "../../../shared/protocol/tour.ts";
import { CodeForm } from "../../common/matches/CodeForm.tsx";
import { Ended, offerUnfinished } from "../../common/matches/Ended.tsx";
import { WeekTable } from "../../common/tour/WeekTable.tsx";
import { ask } from "../../device/api.ts";
import { leadTo } from "../../device/leaving.ts";
import { keepsResultBack } from "../../device/rinks.ts";
import { ownWordFor, withOwnWords } from "../../sheet/match-state.ts";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { Fault } from "../../ui/parts.tsx";
import { Row, Rows } from "../../ui/Rows.tsx";
import { Sides } from "../../ui/Sides.tsx";
import { useAnswer } from "../../ui/use-answer.ts";
import { pairing, pairingTrouble, playRated } from "./play-rated.ts";
import { goTo } from "./route.ts";
import { self, selfKnown } from "./self.ts";

const REFRESH_MS = 2000;
const words = text.club;

const seatIn = ({ code, openTeam }: WaitingRoom): string =>
  `room=${code}&seat=${seatOf(openTeam)}&vacant`;

function describe(listed: ListedSettings): string {
  const settings = { ...DEFAULT_SETTINGS, ...listed };
  return [
    ...(listed.rated ? [words.rated] : []),
    text.settings.chip(settings),
    ...text.settings.unusual(settings),
  ].join(" · ");
}

const ifSignedIn = (query: string): (() => void) =>
  self.value || !selfKnown.value
    ? leadTo(`?${query}`)
    : () => goTo({ tab: "account", next: query });

export function LobbyPage(): VNode {
  const { answer, trouble } = useAnswer("lobby", () => ask<Lobby>("lobby"), REFRESH_MS);
  const { answer: week } = useAnswer("week", () => ask<Week>("tour/week"));
  useEffect(offerUnfinished, []);
  return (
    <>
      <Fault trouble={pairingTrouble.value ?? trouble} />
      <Ended />
      <div class="column">
        <h2>{words.waiting}</h2>
        {answer?.rooms.map((room) => (
          <button
            key={room.code}
            class="entry"
            onClick={room.settings.rated ? ifSignedIn(seatIn(room)) : leadTo(`?${seatIn(room)}`)}
          >
            <span>{ownWordFor(room.host)}</span>{" "}
            <small>{`${room.code} · ${describe(room.settings)}`}</small> <b>{words.join}</b>
          </button>
        ))}
        {answer?.rooms.length === 0 && <p>{words.empty}</p>}
        <div class="row small">
          <button class="primary" onClick={leadTo("?listed=true&rules=world&ends=4&seat=team1")}>
            {words.wait}
          </button>
          <button disabled={pairing.value} onClick={() => playRated()}>
            {words.playRated}
          </button>
        </div>
        <h2>{words.friend}</h2>
        <p>{text.invite.codeHelp}</p>
        <CodeForm />
      </div>
      <div class="column">
        <h2>{words.compete}</h2>
        <Rows>
          <Row
            icon="cup"
            label={text.event.make}
            note={words.aboutEvents}
            onClick={leadTo("?event")}
          />
          <Row
            icon="calendar"
            label={text.event.listing}
            note={text.event.aboutListing}
            onClick={leadTo("?events")}
          />
          <Row
            icon="chart"
            label={words.ladder}
            note={words.aboutLadder}
            onClick={() => goTo({ tab: "ladder" })}
          />
        </Rows>
        {answer && answer.playing.length > 0 && <h2>{words.playing}</h2>}
        {answer?.playing.map(({ code, end, teams, settings }) => (
          <button key={code} class="entry" onClick={leadTo(`?room=${code}&seat=watch`)}>
            <Sides teams={withOwnWords({ teams }).teams} />{" "}
            <small>{`${code} · ${text.hud.end(end)} · ${describe(settings)}`}</small>{" "}
            <b>
              {settings.rated && teams.some(({ name }) => name === self.value?.name)
                ? words.return
                : text.seats.watch}
            </b>
          </button>
        ))}
        {week && week.rinks.length > 0 && !keepsResultBack() && (
          <>
            <h2>{pageText.tour.weekInLobby}</h2>
            <WeekTable week={week} />
          </>
        )}
      </div>{" "}
    </>
  );
}
