import { render, type VNode } from "preact";
import { useEffect } from "preact/hooks";
import { LOBBY_TABS } from "../../../shared/protocol/pages.ts";
import { siteUrl } from "../../device/address.ts";
import { leaveFor } from "../../device/leaving.ts";
import { text } from "../../strings/text.ts";
import { Fault, IconButton, Options } from "../../ui/parts.tsx";
import { AccountPage } from "./AccountPage.tsx";
import { LadderPage } from "./LadderPage.tsx";
import { LobbyPage } from "./LobbyPage.tsx";
import { MatchesPage } from "./MatchesPage.tsx";
import { playRated, RATED } from "./play-rated.ts";
import { PlayerPage } from "./PlayerPage.tsx";
import { goTo, route } from "./route.ts";
import { refreshSelf, self, selfKnown, selfTrouble } from "./self.ts";
import "../../ui/page.css";

function goOn(next: string): void {
  if (next !== RATED) return location.replace(siteUrl(`?${next}`));
  goTo({ tab: "lobby" }, "replaceState");
  void playRated();
}

function Lobby(): VNode {
  const { tab, page, player, next } = route.value;
  // Whoever was sent here to sign in goes on, also if they have done so in another tab.
  useEffect(() => {
    if (next && self.value) goOn(next);
  }, [next, self.value]);

  return (
    <main class="club">
      <header>
        <h1>{text.appName}</h1>
        <IconButton
          icon="close"
          class="bare"
          label={text.practice.match}
          onClick={() => leaveFor("")}
        />
      </header>
      <Options
        label={text.controls.menu}
        values={LOBBY_TABS}
        chosen={tab}
        show={(each) => text.club[each]}
        onChoose={(each) => goTo({ tab: each })}
      />
      <div class="page">
        {tab === "lobby" && <LobbyPage />}
        {tab === "matches" && <MatchesPage />}
        {tab === "ladder" &&
          (player ? <PlayerPage key={player} name={player} /> : <LadderPage page={page ?? 1} />)}
        {tab === "account" &&
          (selfKnown.value ? (
            <AccountPage onSignedIn={() => next || goTo({ tab: "lobby" })} />
          ) : (
            <Fault trouble={selfTrouble.value} />
          ))}
      </div>
    </main>
  );
}

export function start(): void {
  void refreshSelf();
  document.body.replaceChildren();
  render(<Lobby />, document.body);
}
