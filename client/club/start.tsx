import { render, type VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { leaveFor } from "../address.ts";
import { Icon } from "../controls/Icon.tsx";
import { Options } from "../controls/parts.tsx";
import { text } from "../strings.ts";
import { AccountPage } from "./AccountPage.tsx";
import "./club.css";
import { refreshSelf } from "./data.ts";
import { LadderPage } from "./LadderPage.tsx";
import { LobbyPage } from "./LobbyPage.tsx";
import { place, TABS, visit } from "./place.ts";
import { PlayerPage } from "./PlayerPage.tsx";

function Club(): VNode {
  const { tab, page, player } = place.value;
  /** Where the player was about to go when they were asked to sign in. */
  const pending = useRef<string | undefined>(undefined);
  useEffect(() => {
    if (tab !== "account") pending.current = undefined;
  }, [tab]);

  function signInFor(query: string): void {
    pending.current = query;
    visit({ tab: "account" });
  }
  function signedIn(): void {
    visit({ tab: "lobby" }, "replaceState");
    if (pending.current) leaveFor(pending.current);
  }

  return (
    <main class="club">
      <header>
        <h1>{text.appName}</h1>
        <button class="bare" aria-label={text.practice.match} onClick={() => leaveFor("")}>
          <Icon name="close" />
        </button>
      </header>
      <Options
        label={text.controls.menu}
        values={TABS}
        chosen={tab}
        show={(each) => text.club[each]}
        onChoose={(each) => visit({ tab: each })}
      />
      {tab === "lobby" && <LobbyPage onSignIn={signInFor} />}
      {tab === "ladder" &&
        (player ? <PlayerPage key={player} name={player} /> : <LadderPage page={page ?? 1} />)}
      {tab === "account" && <AccountPage onSignedIn={signedIn} />}
    </main>
  );
}

export function start(): void {
  void refreshSelf();
  document.body.replaceChildren();
  render(<Club />, document.body);
}
