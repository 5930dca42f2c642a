import type { VNode } from "preact";
import { describeFormat, describeGames } from "../../common/event/words.ts";
import { siteUrl } from "../../device/address.ts";
import { leadTo } from "../../device/leaving.ts";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { Frame } from "../../ui/Frame.tsx";
import { HelpRow, ReportRow, Row, Rows } from "../../ui/Rows.tsx";
import { runAgain } from "./again.ts";
import type { EventProps } from "./controller.ts";
import { Poster } from "./Links.tsx";

const words = text.event;

/** Where a comma is the decimal point, a spreadsheet looks for semicolons. */
const resultsLink = (id: string): string =>
  siteUrl(
    `api/events/${id}/results.csv${(1.5).toLocaleString().includes(",") ? "?separator=;" : ""}`,
  );

export const MenuPage = ({ event, view }: EventProps): VNode => (
  <Frame title={view.name} notices={event.notices} onClose={() => event.back()}>
    <p>{`${describeFormat(view)} · ${describeGames(view)}`}</p>
    <Poster event={event} view={view} />
    {view.phase !== "entry" && (
      <a class="button" href={resultsLink(event.id)} download>
        {words.results}
      </a>
    )}
    <Rows>
      {event.own.value.key && (
        <Row
          icon="key"
          label={pageText.organiser.link}
          onClick={() => event.open({ kind: "key" })}
        />
      )}
      {event.own.value.key && (
        <Row
          icon="list"
          label={words.listed}
          aria-pressed={view.listed === true}
          onClick={() => event.organise("plan", { listed: !view.listed })}
        />
      )}
      {event.own.value.key && view.phase !== "entry" && (
        <Row
          icon="again"
          label={pageText.organiser.again}
          note={pageText.organiser.aboutAgain}
          onClick={() => (view.phase === "over" ? runAgain(event) : event.open({ kind: "again" }))}
        />
      )}
      <Row icon="plus" label={words.make} onClick={leadTo("?event")} />
      <HelpRow />
      {!event.own.value.key && <ReportRow kind="event" id={event.id} />}
    </Rows>
  </Frame>
);
