import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isTimed } from "../../../../shared/match/settings.ts";
import type { EventGame } from "../../../../shared/protocol/events.ts";
import { isOnIce } from "../../../common/event/next.ts";
import { describeWait, roundName, teamName } from "../../../common/event/words.ts";
import { text } from "../../../strings/text.ts";
import { Frame } from "../../../ui/Frame.tsx";
import { Options } from "../../../ui/parts.tsx";
import type { EventProps } from "../controller.ts";
import { GameRow, stepInto } from "../Games.tsx";
import { Confirmation } from "./Confirmation.tsx";

const words = text.organiser;

export const WaitButton = ({ event, game }: EventProps & { game: EventGame }): VNode => (
  <button onClick={() => event.organise(`games/${game.id}/wait`, { waited: !game.waited })}>
    {game.untold ? words.forfeitSoon : game.waited ? words.stopWaiting : words.wait}
  </button>
);

export function GamePage({ event, view, id }: EventProps & { id: string }): VNode {
  const game = view.games.find((each) => each.id === id)!;
  const [winner, setWinner] = useState<string>();
  const nextStep = stepInto(event, game);
  const late = describeWait(view, game, event.following.sheets.value?.get(id));
  return (
    <Frame title={roundName(game)} notices={event.notices} onClose={() => event.back()}>
      <GameRow event={event} view={view} game={game} onOpen={null} />
      <div class="row small">
        {nextStep && <button onClick={nextStep.go}>{nextStep.label}</button>}
        {(late || (game.waited && isOnIce(game))) && isTimed(view.settings) && (
          <WaitButton event={event} view={view} game={game} />
        )}
      </div>
      <h2>{game.result ? words.correct : words.give}</h2>
      <Options
        label={game.result ? words.correct : words.give}
        values={game.teams}
        chosen={winner ?? game.winner ?? undefined}
        show={(team) => <span>{words.winner(teamName(view, team))}</span>}
        onChoose={setWinner}
      />
      {winner && winner !== game.winner && (
        <Confirmation
          key={winner}
          event={event}
          view={view}
          path={`games/${id}`}
          body={{ winner }}
          label={words.confirm}
        />
      )}
    </Frame>
  );
}
