import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Consequences, EventGame } from "../../../../shared/protocol/events.ts";
import { isOnIce } from "../../../common/event/next.ts";
import { describeWait, roundName, teamName, versus } from "../../../common/event/words.ts";
import { text } from "../../../strings/text.ts";
import { Frame } from "../../../ui/Frame.tsx";
import { Options } from "../../../ui/parts.tsx";
import type { EventProps } from "../controller.ts";
import { GameRow, stepInto } from "../Games.tsx";

const words = text.organiser;

export const WaitButton = ({ event, game }: EventProps & { game: EventGame }): VNode => (
  <button onClick={() => event.organise(`games/${game.id}/wait`, { waited: !game.waited })}>
    {game.untold ? words.forfeitSoon : game.waited ? words.stopWaiting : words.wait}
  </button>
);

/** A result is tried first, so that the organiser sees what it would change. */
export function GamePage({ event, view, id }: EventProps & { id: string }): VNode {
  const game = view.games.find((each) => each.id === id)!;
  const [trial, setTrial] = useState<Consequences & { winner: string }>();
  const nextStep = stepInto(event, game);
  const late = describeWait(view, game, event.following.sheets.value?.get(id));
  const pending = trial?.winner === game.winner ? undefined : trial;

  const tryOut = (winner: string): void =>
    event.organise<Consequences>(`games/${id}`, { winner, trial: true }, (answer) =>
      setTrial({ ...answer, winner }),
    );
  // The game may have ended meanwhile, and others been drawn from it.
  useEffect(() => void (pending && tryOut(pending.winner)), [view.games.length, game.winner]);

  function confirm({ winner, stands }: NonNullable<typeof trial>): void {
    event.organise<Consequences>(`games/${id}`, { winner }, (made) => {
      event.close(true);
      // A game may have begun since the trial.
      if (made.stands.length > stands.length)
        event.notices.warn(
          [words.stands, ...made.stands.map((each) => versus(view, each))].join("\n"),
        );
    });
  }

  const list = (about: string, games: readonly EventGame[]): VNode | false =>
    games.length > 0 && (
      <div>
        {about}
        <ul>
          {games.map((each) => (
            <li>{`${roundName(each)} · ${versus(view, each)}`}</li>
          ))}
        </ul>
      </div>
    );

  return (
    <Frame title={roundName(game)} notices={event.notices} onClose={() => event.close()}>
      <GameRow event={event} view={view} game={game} onOpen={null} />
      <div class="row small">
        {nextStep && <button onClick={nextStep.go}>{nextStep.label}</button>}
        {(late || (game.waited && isOnIce(game))) && Boolean(view.settings.clock) && (
          <WaitButton event={event} view={view} game={game} />
        )}
      </div>
      <h2>{game.result ? words.correct : words.give}</h2>
      <Options
        label={game.result ? words.correct : words.give}
        values={game.teams}
        chosen={pending?.winner ?? game.winner ?? undefined}
        show={(team) => <span>{words.winner(teamName(view, team))}</span>}
        onChoose={tryOut}
      />
      <div class="next" role="status">
        {pending && isOnIce(game) && <div>{words.stopsGame}</div>}
        {pending && list(words.redraws, pending.redrawn)}
        {pending && list(words.stands, pending.stands)}
        {pending && game.result && pending.redrawn.length + pending.stands.length === 0 && (
          <div>{words.nothingElse}</div>
        )}
      </div>
      {pending && (
        <button class="primary" onClick={() => confirm(pending)}>
          {words.confirm}
        </button>
      )}
    </Frame>
  );
}
