import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Ended, offered, offerUnfinished } from "../../common/matches/Ended.tsx";
import { isMyTurn, placeOf, rivalIn, standingOf } from "../../common/matches/own-matches.ts";
import { linkToMatch } from "../../device/address.ts";
import { leftHanded, toggleHand } from "../../device/hand.ts";
import { leadTo, leaveTo } from "../../device/leaving.ts";
import { text } from "../../strings/text.ts";
import type { Notices } from "../../ui/notices.ts";
import { PushRow } from "../../ui/PushButtons.tsx";
import { HelpRow, Row, Rows, SoundRow, WeightsRow } from "../../ui/Rows.tsx";
import { goTo } from "./route.ts";
import { self } from "./self.ts";

const words = text.me;

export function MePage(): VNode {
  useEffect(offerUnfinished, []);
  const going = offered.value.filter(({ sheet }) => sheet.phase !== "over");
  return (
    <>
      <Ended />
      {going.length > 0 && (
        <div class="column">
          <h2>{words.going}</h2>
          <Rows>
            {going.map((match) => (
              <Row
                key={match.visit.matchId}
                icon="play"
                class={isMyTurn(match) ? "due" : undefined}
                label={[placeOf(match.visit), ...rivalIn(match)].join(" · ")}
                note={standingOf(match)}
                onClick={() => leaveTo(linkToMatch(match.visit))}
              />
            ))}
          </Rows>
        </div>
      )}
      <div class="column">
        <Rows>
          <Row
            icon="list"
            label={text.club.matches}
            note={words.aboutMatches}
            onClick={() => goTo({ tab: "matches" })}
          />
          <Row
            icon="chart"
            label={words.record}
            onClick={() => goTo({ tab: "me", part: "record" })}
          />
          <Row
            icon="key"
            label={text.club.account}
            note={self.value?.name ?? words.aboutAccount}
            onClick={() => goTo({ tab: "account" })}
          />
        </Rows>
      </div>
      <div class="column">
        <Rows>
          <Row
            icon="tune"
            label={words.settings}
            onClick={() => goTo({ tab: "me", part: "settings" })}
          />
          <Row icon="phone" label={text.carry.title} onClick={leadTo("?carry")} />
          <HelpRow />
        </Rows>
      </div>
    </>
  );
}

export const SettingsPage = ({ notices }: { notices: Notices }): VNode => (
  <Rows>
    <SoundRow />
    <PushRow notices={notices} />
    <WeightsRow />
    <Row
      icon="ccw"
      label={text.turns.leftHanded}
      note={text.turns.aboutHand}
      aria-pressed={leftHanded.value}
      onClick={toggleHand}
    />
  </Rows>
);
