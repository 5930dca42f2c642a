/** Two small pages by which a player reaches the club: giving its members' code, and reporting something. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { siteUrl } from "../../device/address.ts";
import { ask } from "../../device/api.ts";
import { showAddress } from "../../device/history.ts";
import { moveTo } from "../../device/leaving.ts";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { Frame, showText } from "../../ui/Frame.tsx";
import { LineForm } from "../../ui/LineForm.tsx";
import { Notices } from "../../ui/notices.ts";

interface Props {
  readonly query: URLSearchParams;
  readonly notices: Notices;
}

function MembersPage({ query, notices }: Props): VNode {
  const words = text.members;
  const next = query.get("next");
  function enter(code: string): void {
    ask("club/enter", { code }).then(
      () => moveTo(siteUrl(next ? `?${next}` : ""), "replaceState"),
      (error: unknown) => notices.report(error, () => enter(code)),
    );
  }
  // A club's link has the code after the `#`, which no server or proxy sees.
  useEffect(() => {
    const code = new URLSearchParams(location.hash.slice(1)).get("code");
    if (!code) return;
    showAddress(siteUrl("?members"));
    enter(code);
  }, []);
  return (
    <Frame title={words.title} notices={notices}>
      <p>{words.about}</p>
      <LineForm
        label={words.title}
        action={words.go}
        leads
        input={{ autocapitalize: "none", spellcheck: false }}
        onSend={enter}
      />
    </Frame>
  );
}

function ReportPage({ query, notices }: Props): VNode {
  const words = text.report;
  const [sent, setSent] = useState(false);
  function send(note: string): void {
    notices.clear();
    ask("club/report", { kind: query.get("report"), id: query.get("id"), note }).then(
      () => setSent(true),
      (error: unknown) => notices.report(error, () => send(note)),
    );
  }
  return (
    <Frame title={words.button} notices={notices}>
      <p role="status" class={sent ? "done" : undefined}>
        {sent ? words.sent : words.about}
      </p>
      {!sent && <LineForm label={words.note} action={words.send} leads onSend={send} />}
      <button onClick={() => history.back()}>
        {sent ? text.controls.close : pageText.organiser.cancel}
      </button>
    </Frame>
  );
}

export function start(query: URLSearchParams): void {
  const Page = query.has("report") ? ReportPage : MembersPage;
  showText(<Page query={query} notices={new Notices()} />);
}
