import { render, type VNode } from "preact";
import { CLUB_TABS, leaveFor, siteUrl } from "../device/address.ts";
import { text } from "../strings/text.ts";
import { Fault, IconButton, Options } from "../ui/parts.tsx";
import { AccountPage } from "./AccountPage.tsx";
import "./club.css";
import { refreshSelf, selfFault, selfKnown } from "./data.ts";
import { LadderPage } from "./LadderPage.tsx";
import { LobbyPage } from "./LobbyPage.tsx";
import { PlayerPage } from "./PlayerPage.tsx";
import { goTo, route } from "./route.ts";

function Club(): VNode {
  const { tab, page, player, next } = route.value;
  const signedIn = (): void =>
    next ? location.replace(siteUrl(`?${next}`)) : goTo({ tab: "lobby" });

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
        values={CLUB_TABS}
        chosen={tab}
        show={(each) => text.club[each]}
        onChoose={(each) => goTo({ tab: each })}
      />
      {tab === "lobby" && <LobbyPage />}
      {tab === "ladder" &&
        (player ? <PlayerPage key={player} name={player} /> : <LadderPage page={page ?? 1} />)}
      {tab === "account" &&
        (selfKnown.value ? (
          <AccountPage onSignedIn={signedIn} />
        ) : (
          <Fault message={selfFault.value} />
        ))}
    </main>
  );
}

export function start(): void {
  void refreshSelf();
  document.body.replaceChildren();
  render(<Club />, document.body);
}
