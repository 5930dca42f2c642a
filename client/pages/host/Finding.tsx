import type { VNode } from "preact";
import type { Found } from "../../../shared/protocol/club.ts";
import { isolated } from "../../../shared/strings/direction.ts";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { Frame } from "../../ui/Frame.tsx";
import { LineForm } from "../../ui/LineForm.tsx";
import { Fault } from "../../ui/parts.tsx";
import { useAnswer } from "../../ui/use-answer.ts";
import type { HostProps } from "./controller.ts";

const words = pageText.host;
const NAMED = 4;

export const FindForm = ({ host, wanted }: HostProps & { wanted?: string }): VNode => (
  <LineForm
    label={words.findWhat}
    action={words.find}
    leads
    input={{ defaultValue: wanted, autocapitalize: "none", enterKeyHint: "search" }}
    onSend={(typed) => typed.trim() && host.open({ kind: "found", text: typed })}
  />
);

/** Enough to tell two of one name apart. Accounts' names are all different, and a room's is its code. */
export const describeThing = ({ kind, id, phase, banned }: Found): string =>
  [
    words.kinds[kind],
    kind !== "account" && kind !== "room" && id,
    phase && words.phases[phase],
    banned && words.isBanned,
  ]
    .filter(Boolean)
    .join(" · ");

export function ThingRow({
  host,
  thing,
  note,
}: HostProps & { thing: Found; note?: string }): VNode {
  const { name, parts = [], people = [] } = thing;
  const names = people.length > 0 ? people : parts.map((part) => part.name);
  const about = [describeThing(thing), note ?? names.slice(0, NAMED).map(isolated).join(", ")];
  return (
    <button class="entry" onClick={() => host.show(thing)}>
      <bdi>{name}</bdi> <small>{about.filter(Boolean).join(" · ")}</small> <b>{text.event.open}</b>
    </button>
  );
}

/** With nothing `wanted`, it lists what is banned. */
export function FoundPage({ host, wanted }: HostProps & { wanted: string }): VNode {
  const { answer, trouble } = useAnswer(wanted, () =>
    host.ask<{ found: Found[] }>(`find?${new URLSearchParams({ text: wanted })}`),
  );
  return (
    <Frame
      title={wanted ? words.find : words.banned}
      notices={host.notices}
      onClose={() => host.open(undefined)}
    >
      {wanted && <FindForm host={host} wanted={wanted} />}
      <Fault trouble={trouble} />
      <p role="status">
        {!answer && !trouble && text.connection.connecting}
        {answer?.found.length === 0 && (wanted ? words.nothingFound : words.noneBanned)}
      </p>
      {answer?.found.map((thing) => (
        <ThingRow key={thing.kind + thing.id} host={host} thing={thing} />
      ))}
    </Frame>
  );
}
