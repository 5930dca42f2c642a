import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { EVENT_ID_LENGTH } from "../../../shared/protocol/events.ts";
import { codeIn } from "../../device/address.ts";
import { ask } from "../../device/api.ts";
import { leaveFor } from "../../device/leaving.ts";
import { text } from "../../strings/text.ts";
import { Card, Fault } from "../../ui/parts.tsx";
import type { GameProps } from "../controller.ts";

const isEvent = async (code: string): Promise<boolean> =>
  code.length === EVENT_ID_LENGTH && Boolean(await ask(`events/${code}`).catch(() => false));

export function CodeForm(): VNode {
  const [fault, setFault] = useState<string>();
  async function go(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const typed = (event.currentTarget as HTMLFormElement).querySelector("input")!.value;
    const code = codeIn(typed);
    if (!code) setFault(text.connection.badCode(typed.slice(0, 40)));
    else if (await isEvent(code)) leaveFor(`?event=${code}${/#\S+/.exec(typed)?.[0] ?? ""}`);
    else leaveFor(`?room=${code}&typed`);
  }
  return (
    <>
      <form class="row wide-first" onSubmit={go}>
        <input
          aria-label={text.invite.code}
          placeholder={text.invite.code}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterKeyHint="go"
        />
        <button class="primary">{text.invite.go}</button>
      </form>
      <Fault trouble={fault ? { message: fault } : undefined} />
    </>
  );
}

export function CodeCard({ game, view }: GameProps): VNode {
  return (
    <Card
      title={text.invite.codeTitle}
      body={text.invite.codeHelp}
      onClose={() => game.open(undefined)}
    >
      <CodeForm />
      <div class="row small">
        <button onClick={() => leaveFor("?lobby")}>{text.club.lobby}</button>
        <button onClick={() => leaveFor("?ladder")}>{text.club.ladder}</button>
        <button onClick={() => leaveFor("?event")}>{text.event.title}</button>
      </div>
      <div class="row small">
        <button onClick={() => leaveFor("?matches")}>{text.club.matches}</button>
        <button onClick={() => leaveFor("?practice")}>{text.practice.title}</button>
        <button onClick={() => leaveFor(`?room=${view.state.code}&tv`)}>{text.screen.title}</button>
      </div>
    </Card>
  );
}
