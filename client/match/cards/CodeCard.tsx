import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { codeIn } from "../../device/address.ts";
import { leaveFor } from "../../device/leaving.ts";
import { text } from "../../strings/text.ts";
import { Card, Fault } from "../../ui/parts.tsx";
import type { GameProps } from "../controller.ts";

export function CodeForm(): VNode {
  const [fault, setFault] = useState<string>();
  function go(event: SubmitEvent): void {
    event.preventDefault();
    const typed = (event.currentTarget as HTMLFormElement).querySelector("input")!.value;
    const code = codeIn(typed);
    if (code) leaveFor(`?room=${code}&typed`);
    else setFault(text.connection.badCode(typed.slice(0, 40)));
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

export function CodeCard({ game }: GameProps): VNode {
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
      </div>
      <div class="row small">
        <button onClick={() => leaveFor("?matches")}>{text.club.matches}</button>
        <button onClick={() => leaveFor("?practice")}>{text.practice.title}</button>
      </div>
    </Card>
  );
}
