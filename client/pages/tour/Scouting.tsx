/** Other rinks: the next opponent and the draw, and any rink that has been chosen for a friendly. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Curler } from "../../../shared/match/skill/rink-schema.ts";
import type { RinkView } from "../../../shared/protocol/tour.ts";
import { strengthOf } from "../../../shared/tour/curlers.ts";
import { TUNING } from "../../../shared/tour/tuning.ts";
import { Shield } from "../../common/tour/Shield.tsx";
import { leadTo } from "../../device/leaving.ts";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { Frame } from "../../ui/Frame.tsx";
import { ReportRow, Rows } from "../../ui/Rows.tsx";
import { Notices } from "../../ui/notices.ts";
import { StartButton } from "./Welcome.tsx";
import { Bars, CurlerLine, type Wearing } from "./cards.tsx";
import { Trophies } from "./HistoryPage.tsx";
import { isUnread, type Keeper, type RinkProps } from "./keeper.ts";
import { Below } from "./parts.tsx";
import { Begin, Foot, Standing } from "./RinkPage.tsx";

const words = pageText.tour;

function Rivals({
  curlers,
  wearing,
  vacancy = 5,
}: {
  curlers: readonly Curler[];
  wearing: Wearing;
  vacancy?: number;
}): VNode {
  return (
    <div class="rink-list">
      {curlers.map((curler, at) => (
        <details key={curler.id} data-rarity={curler.rarity}>
          <summary>
            <CurlerLine
              curler={curler}
              wearing={{ ...wearing, team: 2 }}
              place={at + Number(at >= vacancy)}
            />
          </summary>
          <Bars curler={curler} />
        </details>
      ))}
    </div>
  );
}

export function DrawPage({ keeper, rink }: RinkProps): VNode {
  const { tier, round, rival, field } = rink.season;
  const own = {
    ...rink,
    games: rink.wins + rink.losses,
    strength: strengthOf(rink.curlers),
    out: false,
  };
  return (
    <Below title={rival.name} keeper={keeper}>
      <p class="standing">
        <Shield kit={rival} />
        {words.aboutRival(
          text.tourGame.round(round),
          strengthOf(rival.curlers),
          rival.id !== undefined,
        )}
      </p>
      <Rivals curlers={rival.curlers} wearing={rival} />
      <h2>{words.tiers[tier].cup}</h2>
      <p>{words.aboutTier(words.tiers[tier].venue, TUNING.tiers[tier].ice)}</p>
      <ol class="rink-list draw">
        {[own, ...field].map((each, at) => (
          <li key={at} class={at === 0 ? "rink-line own" : "rink-line"} data-out={each.out}>
            <Shield kit={each} />
            <span>
              <bdi>{each.name}</bdi>
            </span>{" "}
            {each.out && <small>{words.out}</small>} <b>{each.strength}</b>
          </li>
        ))}
      </ol>
    </Below>
  );
}

/** `keeper` is the keeper of the visitor's own rink. */
export function VisitPage({
  rink,
  keeper,
  note,
}: {
  rink: RinkView;
  keeper?: Keeper;
  note?: string;
}): VNode {
  const [notices] = useState(() => keeper?.notices ?? new Notices());
  const own = keeper?.rink.value;
  const ready = own?.own && !own.game && own.draft.length === 0 && !isUnread(own);
  return (
    <Frame title={rink.name} place="tour" notices={notices}>
      {note && <p role="alert">{note}</p>}
      <Standing rink={rink} />
      <Rivals curlers={rink.curlers} wearing={rink} vacancy={rink.vacancy} />
      {Object.keys(rink.trophies).length > 0 && <Trophies rink={rink} />}
      <Rows>
        <ReportRow kind="rink" id={rink.id} />
      </Rows>
      <Foot>
        <p>{!keeper ? words.needsRink : own && !ready ? words.notReady : words.aboutFriendly}</p>
        {!keeper && <StartButton notices={notices} />}
        {keeper && ready && <Begin keeper={keeper} rink={own} friendly={rink.id} />}
        {keeper && !ready && (
          <button class="primary" onClick={leadTo("?tour")}>
            {words.yourRink}
          </button>
        )}
      </Foot>
    </Frame>
  );
}
