import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { PHRASES } from "../../shared/protocol.ts";
import { codeIn, linkTo, siteUrl } from "../address.ts";
import { matchBegun, nameOf } from "../net/snapshot.ts";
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

export function CodeForm(): VNode {
  const [fault, setFault] = useState<string>();
  function go(event: SubmitEvent): void {
    event.preventDefault();
    const typed = (event.currentTarget as HTMLFormElement).querySelector("input")!.value;
    const code = codeIn(typed);
    if (code) location.assign(linkTo(code));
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
      {fault && (
        <p role="alert" class="copyable">
          {fault}
        </p>
      )}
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
        <button onClick={() => location.assign(siteUrl("?lobby"))}>{text.club.lobby}</button>
        <button onClick={() => location.assign(siteUrl("?ladder"))}>{text.club.ladder}</button>
        <button onClick={() => location.assign(siteUrl("?practice"))}>{text.practice.title}</button>
      </div>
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

/** For the player who is being kept waiting in a rated match. */
export function PauseCard({ game, view: { state } }: GameProps): VNode {
  const { team, seconds, choices } = state.pause!;
  const words = text.club;
  const about =
    seconds > 0
      ? words.choiceIn(seconds)
      : choices.includes("win")
        ? words.choose
        : words.chooseAfterRestart;
  return (
    <Card title={(state.paused ? words.dropped : words.slow)(nameOf(state, team))} body={about}>
      <div class="row small">
        {choices.map((choice) => (
          <button
            key={choice}
            class={choice === "wait" ? "primary" : undefined}
            onClick={() => game.send("remedy", { matchId: state.matchId, choice })}
          >
            {words.remedies[choice]}
          </button>
        ))}
      </div>
    </Card>
  );
}
