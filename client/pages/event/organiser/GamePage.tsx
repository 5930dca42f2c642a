import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isTimed } from "../../../../shared/match/settings.ts";
import type { EventGame } from "../../../../shared/protocol/events.ts";
import { isOnIce } from "../../../common/event/next.ts";
import { describeWait, roundName } from "../../../common/event/words.ts";
import { pageText } from "../../../strings/page-text.ts";
import { text } from "../../../strings/text.ts";
import { Frame } from "../../../ui/Frame.tsx";
import { DateField } from "../DateField.tsx";
import type { EventProps } from "../controller.ts";
import { GameRow, stepInto } from "../Games.tsx";
import { ResultForm } from "./ResultForm.tsx";

const words = pageText.organiser;

export const WaitButton = ({ event, game }: EventProps & { game: EventGame }): VNode => (
  <button onClick={() => event.organise(`games/${game.id}/wait`, { waited: !game.waited })}>
    {game.untold ? words.forfeitSoon : game.waited ? words.stopWaiting : words.wait}
  </button>
);

export function GamePage({ event, view, id }: EventProps & { id: string }): VNode {
  const game = view.games.find((each) => each.id === id)!;
  const [due, setDue] = useState<string>();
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
      {game.overdue && <p>{words.aboutOverdue}</p>}
      {game.due && !game.result && <DateField label={words.date} time={game.due} onTime={setDue} />}
      {due && due !== game.due && (
        <button onClick={() => event.organise(`games/${id}/date`, { due })}>
          {text.names.save}
        </button>
      )}
      <ResultForm event={event} view={view} game={game} />
    </Frame>
  );
}
