/** The club's events: those whose organisers have asked to be listed. */
import type { VNode } from "preact";
import type { ListedEvent } from "../../../shared/protocol/events.ts";
import { isolated } from "../../../shared/strings/direction.ts";
import { eventLink } from "../../device/address.ts";
import { ask } from "../../device/api.ts";
import { leadTo, leaveTo } from "../../device/leaving.ts";
import { dateAndTime } from "../../strings/dates.ts";
import { text } from "../../strings/text.ts";
import { Frame } from "../../ui/Frame.tsx";
import { Fault } from "../../ui/parts.tsx";
import { useAnswer } from "../../ui/use-answer.ts";

const words = text.event;

function describe({ format, league, teams, phase, date, champion }: ListedEvent): string {
  const news = champion
    ? [
        words.won(isolated(champion)),
        new Date(date).toLocaleDateString(text.language, { dateStyle: "medium" }),
      ]
    : league && phase === "entry"
      ? [dateAndTime(date)]
      : [];
  return [...news, league ? words.league : words.formats[format], words.teamCount(teams)].join(
    " · ",
  );
}

function List({
  title,
  events,
}: {
  title: string;
  events: readonly ListedEvent[];
}): VNode | undefined {
  if (events.length === 0) return undefined;
  return (
    <>
      <h2>{title}</h2>
      {events.map((event) => (
        <button key={event.id} class="entry" onClick={() => leaveTo(eventLink(event.id))}>
          <bdi>{event.name}</bdi> <small>{describe(event)}</small> <b>{words.open}</b>
        </button>
      ))}
    </>
  );
}

export function ListedPage(): VNode {
  const { answer, trouble } = useAnswer("events", () => ask<{ events: ListedEvent[] }>("events"));
  const events = answer?.events ?? [];
  return (
    <Frame title={words.listing}>
      <Fault trouble={trouble} />
      {answer && events.length === 0 && <p>{words.noneListed}</p>}
      <List title={words.coming} events={events.filter(({ phase }) => phase !== "over")} />
      <List title={words.finished} events={events.filter(({ phase }) => phase === "over")} />
      <button onClick={leadTo("?event")}>{words.make}</button>
    </Frame>
  );
}
