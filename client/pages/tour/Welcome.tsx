import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { POSITIONS } from "../../../shared/match/skill/rink-terms.ts";
import { siteUrl } from "../../device/address.ts";
import { ask, type Failed } from "../../device/api.ts";
import { moveTo } from "../../device/leaving.ts";
import { thisPage } from "../../device/page-life.ts";
import { keepRink } from "../../device/rinks.ts";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { Frame } from "../../ui/Frame.tsx";
import { Notices } from "../../ui/notices.ts";
import { Row, Rows } from "../../ui/Rows.tsx";
import { Face } from "./cards.tsx";
import { openPart } from "./keeper.ts";
import { Foot } from "./RinkPage.tsx";

const words = pageText.tour;
const FACES = [12, 7, 31, 4, 22];

/** Makes a rink, and opens the page that is up again, now as its keeper. */
export function StartButton({ notices }: { notices: Notices }): VNode {
  const [busy, setBusy] = useState(false);
  function start(): void {
    const wanted = thisPage();
    setBusy(true);
    ask<{ id: string; key: string }>("rinks", {}).then(
      ({ id, key }) => {
        keepRink(id, { key });
        if (wanted()) moveTo(siteUrl(location.search), "replaceState");
      },
      (error: Failed) => (
        setBusy(false),
        notices.warn(error.problem ? error.message : words.needsNetwork)
      ),
    );
  }
  return (
    <button class="primary" disabled={busy} onClick={start}>
      {words.start}
    </button>
  );
}

/** The page for a device with no rink. `lost` says why a rink that it had cannot be opened. */
export function Welcome({ lost }: { lost?: string }): VNode {
  const [notices] = useState(() => new Notices());
  return (
    <Frame title={text.tourGame.title} place="tour" notices={notices}>
      {lost && <p role="alert">{lost}</p>}
      <div class="scene">
        <div class="team-photo">
          {POSITIONS.map((position, at) => (
            <Face
              key={position}
              curler={{ face: FACES[at]! }}
              wearing={{ colour: "royal", crest: "star" }}
              size={80}
            />
          ))}
        </div>
        <p class="warm">{words.pitch}</p>
        <p>{words.pitchMore}</p>
      </div>
      <Rows>
        <Row icon="chart" label={words.week} onClick={() => openPart("week")} />
        {lost && <Row icon="people" label={words.yourRinks} onClick={() => openPart("rinks")} />}
      </Rows>
      <Foot>
        <StartButton notices={notices} />
      </Foot>
    </Frame>
  );
}
