/** The pages under the Club tab and the Me tab. */
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { siteUrl } from "../../device/address.ts";
import { moveTo } from "../../device/leaving.ts";
import { text } from "../../strings/text.ts";
import { Frame, showText } from "../../ui/Frame.tsx";
import { Notices } from "../../ui/notices.ts";
import { Fault, IconButton } from "../../ui/parts.tsx";
import { useAnswer } from "../../ui/use-answer.ts";
import { AccountPage } from "./AccountPage.tsx";
import { LadderPage } from "./LadderPage.tsx";
import { LobbyPage } from "./LobbyPage.tsx";
import { MatchesPage } from "./MatchesPage.tsx";
import { MePage, SettingsPage } from "./MePage.tsx";
import { pairingTrouble, playRated, RATED } from "./play-rated.ts";
import { PlayerPage } from "./PlayerPage.tsx";
import { RecordPage } from "./RecordPage.tsx";
import { amendRoute, goTo, type Route, route, routeIn } from "./route.ts";
import { refreshSelf, self, selfKnown, selfTrouble } from "./self.ts";

function goOn(next: string): void {
  if (next !== RATED) return moveTo(siteUrl(`?${next}`), "replaceState");
  amendRoute({ tab: "lobby" });
  void playRated();
}

/** Grading needs the evaluation, which no other page here does. */
function Shots(): VNode {
  const { answer, trouble } = useAnswer("shots", () => import("./FormPage.tsx"));
  return answer ? <answer.FormPage /> : <Fault trouble={trouble} />;
}

function bodyOf({ tab, part, page, player, next }: Route, notices: Notices): VNode {
  if (tab === "lobby") return <LobbyPage />;
  if (tab === "matches") return <MatchesPage />;
  if (tab === "ladder")
    return player ? <PlayerPage name={player} /> : <LadderPage page={page ?? 1} />;
  if (tab === "account")
    return selfKnown.value ? (
      <AccountPage onSignedIn={() => next || goTo({ tab: "lobby" })} />
    ) : (
      <Fault trouble={selfTrouble.value} />
    );
  if (part === "record") return <RecordPage />;
  if (part === "shots") return <Shots />;
  return part ? <SettingsPage notices={notices} /> : <MePage />;
}

function Page({ notices }: { notices: Notices }): VNode {
  const { tab, part, next } = route.value;
  // Whoever was sent here to sign in goes on, also if they have done so in another tab.
  useEffect(() => {
    if (next && self.value) goOn(next);
  }, [next, self.value]);

  const place = tab === "lobby" || tab === "ladder" ? "club" : "me";
  const top = place === "club" ? "lobby" : "me";
  const title =
    tab === "me"
      ? part
        ? text.me[part]
        : text.places.me
      : tab === "lobby"
        ? text.places.club
        : text.club[tab];
  const up = (
    <IconButton
      icon="close"
      class="bare"
      label={text.controls.close}
      onClick={() => goTo({ tab: top })}
    />
  );
  return (
    <Frame
      title={title}
      place={place}
      notices={notices}
      corner={tab !== top || part ? up : undefined}
    >
      {bodyOf(route.value, notices)}
    </Frame>
  );
}

export function start(query: URLSearchParams): void {
  route.value = routeIn(query);
  pairingTrouble.value = undefined;
  void refreshSelf();
  showText(<Page notices={new Notices()} />);
}
