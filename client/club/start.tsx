import { render, type VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { siteUrl } from "../address.ts";
import { Icon, Options } from "../controls/parts.tsx";
import { showAddress } from "../storage.ts";
import { text } from "../strings.ts";
import { AccountPage } from "./AccountPage.tsx";
import "./club.css";
import { refreshSelf } from "./data.ts";
import { LadderPage } from "./LadderPage.tsx";
import { LobbyPage } from "./LobbyPage.tsx";

const TABS = ["lobby", "ladder", "account"] as const;
type Tab = (typeof TABS)[number];

function Club({ first }: { first: Tab }): VNode {
  const [tab, setTab] = useState(first);
  /** What the player was about to do when they were asked to sign in. */
  const pending = useRef<(() => void) | undefined>(undefined);
  function show(next: Tab, then?: () => void): void {
    pending.current = then;
    setTab(next);
    if (next !== "account") showAddress(siteUrl(`?${next}`));
  }
  return (
    <main class="club">
      <header>
        <h1>{text.appName}</h1>
        <button
          class="bare"
          aria-label={text.practice.match}
          onClick={() => location.assign(siteUrl())}
        >
          <Icon name="close" />
        </button>
      </header>
      <Options
        label={text.controls.menu}
        values={TABS}
        chosen={tab}
        show={(each) => text.club[each]}
        onChoose={(each) => show(each)}
      />
      {tab === "lobby" && <LobbyPage onSignIn={(then) => show("account", then)} />}
      {tab === "ladder" && <LadderPage />}
      {tab === "account" && (
        <AccountPage onSignedIn={() => (pending.current ? pending.current() : show("lobby"))} />
      )}
    </main>
  );
}

export function start(query: URLSearchParams): void {
  void refreshSelf();
  document.body.replaceChildren();
  render(<Club first={query.has("ladder") ? "ladder" : "lobby"} />, document.body);
}
