import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { PHRASES } from "../../shared/protocol.ts";
import { codeIn, linkTo } from "../address.ts";
import { matchBegun } from "../net/snapshot.ts";
import { text } from "../strings.ts";
import { Card, type GameProps } from "./parts.tsx";

export const PhrasesCard = ({ game }: GameProps): VNode => (
  <Card title={text.team.say} onClose={() => game.open(undefined)}>
    <div class="phrases">
      {PHRASES.map((phrase) => (
        <button key={phrase} onClick={() => game.send("say", { phrase }) && game.open(undefined)}>
          {text.team.phrases[phrase]}
        </button>
      ))}
    </div>
  </Card>
);

export function CodeCard({ game }: GameProps): VNode {
  const [fault, setFault] = useState<string>();
  function go(event: SubmitEvent): void {
    event.preventDefault();
    const typed = (event.currentTarget as HTMLFormElement).querySelector("input")!.value;
    const code = codeIn(typed);
    if (code) location.assign(linkTo(code));
    else setFault(text.connection.badCode(typed.slice(0, 40)));
  }
  return (
    <Card
      title={text.invite.codeTitle}
      body={fault ?? text.invite.codeHelp}
      onClose={() => game.open(undefined)}
    >
      <form class="row wide-first" onSubmit={go}>
        <input
          aria-label={text.invite.code}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterKeyHint="go"
          ref={(input) => input?.focus()}
        />
        <button class="primary">{text.invite.go}</button>
      </form>
    </Card>
  );
}

/** This device's other matches, for as long as nothing has happened in this room. */
export function Unfinished({ game, view }: GameProps): VNode | null {
  const matches = game.unfinished?.value ?? [];
  if (matches.length === 0 || matchBegun(view.state)) return null;
  return (
    <div class="unfinished">
      {matches.map(({ code, outline: { end, teams }, yourTurn }) => (
        <button
          key={code}
          class={yourTurn ? "due" : undefined}
          onClick={() => location.assign(linkTo(code))}
        >
          <span>{text.unfinished.continue(code)}</span>
          <small>{text.unfinished.standing(end, teams[0]!.total, teams[1]!.total, yourTurn)}</small>
        </button>
      ))}
    </div>
  );
}
