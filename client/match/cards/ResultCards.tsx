import type { VNode } from "preact";
import { TEAMS } from "../../../shared/curling/stones.ts";
import { seatOf } from "../../../shared/protocol/room.ts";
import { leaveFor } from "../../device/leaving.ts";
import { teamOf } from "../../sheet/match-state.ts";
import { endResult, matchResult } from "../../sheet/results.ts";
import { text } from "../../strings/text.ts";
import { Card, NotedButton } from "../../ui/parts.tsx";
import { copyResult } from "../../ui/sharing.ts";
import { useSteady } from "../../ui/steady.ts";
import type { GameProps, MatchController } from "../controller.ts";
import type { MissedMatch } from "../missed.ts";
import { ownOutcome } from "../own-matches.ts";
import { peopleOn } from "../people.ts";
import { deciding } from "../snapshot.ts";
import { Choices } from "./DecisionCard.tsx";

type EndProps = GameProps & { readonly end: number };

export const ResultCard = ({ game, view, end }: EndProps): VNode => (
  <Card
    {...endResult(view.state, end, view.state.lastEnd?.hammer)}
    onBack={deciding(view.state) ? undefined : () => game.dismissResult()}
  >
    {deciding(view.state) ? (
      <Choices game={game} view={view} />
    ) : (
      <div class="row">
        {view.picture.live && (
          <button onClick={() => game.review(end)}>{text.hud.seeEnd(end)}</button>
        )}
        <button class="primary" onClick={() => game.dismissResult()}>
          {text.result.nextEnd}
        </button>
      </div>
    )}
  </Card>
);

export const ReviewCard = ({ game, view, end }: EndProps): VNode => (
  <Card
    {...endResult(view.state, end, game.ends.get(view.state.matchId, end)?.hammer)}
    aside={text.hud.end(end)}
    onBack={() => game.review(undefined)}
  >
    <button class="primary" onClick={() => game.review(undefined)}>
      {text.result.backToGame}
    </button>
  </Card>
);

export function FinalCard({ game, view }: GameProps): VNode {
  const { state } = view;
  return (
    <MatchCard game={game} sheet={state} visit={game.visit} onClose={() => game.showFinal(false)}>
      <RematchButton game={game} view={view} />
    </MatchCard>
  );
}

export function MissedCard({ game }: GameProps): VNode {
  const { sheet, visit } = game.missed.first.value!;
  const goOn = (): void => game.missed.dismiss();
  return (
    <MatchCard key={visit.matchId} game={game} sheet={sheet} visit={visit} onClose={goOn}>
      <button class="primary" onClick={goOn}>
        {text.result.toRematch}
      </button>
    </MatchCard>
  );
}

interface MatchProps extends MissedMatch {
  readonly game: MatchController;
  onClose(): void;
  /** The main button. */
  readonly children: VNode;
}

function MatchCard({ game, sheet, visit, onClose, children }: MatchProps): VNode {
  const result = matchResult(sheet);
  return (
    <Card {...result} aside={ownOutcome(sheet, visit.playedAs)} onClose={onClose}>
      <div class="row small">
        {children}
        <button onClick={() => leaveFor(`?replay=${sheet.matchId}`)}>{text.replay.title}</button>
        <button onClick={() => copyResult(result, game.notices)}>{text.result.copy}</button>
      </div>
      {sheet.settings.computer && (
        <div class="row small">
          <button onClick={() => game.open("computer")}>{text.computer.change}</button>
        </div>
      )}
    </Card>
  );
}

export function RematchButton({ game, view: { state, seat } }: GameProps): VNode {
  const steady = useSteady();
  const asking = TEAMS.find((team) => teamOf(state, team).wantsRematch);
  const mine = asking !== undefined && seat === seatOf(asking);
  const mustSit =
    seat === "watch" &&
    TEAMS.some((team) => peopleOn(state, team).some(({ connected }) => connected));
  return (
    <NotedButton
      class="primary"
      notes={[asking && (mine ? text.result.rematchWaiting : text.result.rematchAsked)]}
      disabled={mine || !steady}
      onClick={() => (mustSit ? game.open("seats") : game.rematch())}
    >
      {text.result.rematch}
    </NotedButton>
  );
}
