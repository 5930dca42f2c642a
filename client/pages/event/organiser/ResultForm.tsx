/** The organiser's result for a game: a winner, and one tap down, a score. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Pair } from "../../../../shared/bonspiel/bonspiel.ts";
import type { EventGame } from "../../../../shared/protocol/events.ts";
import { teamName } from "../../../common/event/words.ts";
import { pageText } from "../../../strings/page-text.ts";
import { text } from "../../../strings/text.ts";
import { Options } from "../../../ui/parts.tsx";
import type { EventProps } from "../controller.ts";
import { Confirmation } from "./Confirmation.tsx";

const words = pageText.organiser;

type Figure = "points" | "ends";
type Typed = Record<Figure, readonly string[]>;

const pairIn = (typed: readonly string[]): Pair<number> | undefined =>
  typed.includes("") ? undefined : [Number(typed[0]), Number(typed[1])];

export function ResultForm({ event, view, game }: EventProps & { game: EventGame }): VNode {
  const [chosen, setChosen] = useState<string>();
  const [typed, setTyped] = useState<Typed>();
  const points = typed && pairIn(typed.points);
  const ahead =
    points && points[0] !== points[1] ? game.teams[Number(points[1] > points[0])] : undefined;
  const winner = ahead ?? chosen ?? game.winner ?? undefined;
  const body = { winner, ...(points && { points, ends: pairIn(typed.ends) }) };
  // Only a table counts ends.
  const figures: Figure[] = game.slot ? ["points"] : ["points", "ends"];
  const title = game.result ? words.correct : words.give;

  const field = (figure: Figure, side: number): VNode => (
    <input
      inputMode="numeric"
      autocomplete="off"
      aria-label={words.figureOf(text.event.columns[figure], teamName(view, game.teams[side]!))}
      value={typed![figure][side]}
      onInput={({ currentTarget }) =>
        setTyped({
          ...typed!,
          [figure]: typed![figure].with(
            side,
            currentTarget.value.replaceAll(/\D/g, "").slice(0, 2),
          ),
        })
      }
    />
  );
  return (
    <>
      <h2>{title}</h2>
      <Options
        label={title}
        values={game.teams}
        chosen={winner}
        disabled={ahead !== undefined}
        show={(team) => <span>{words.winner(teamName(view, team))}</span>}
        onChoose={setChosen}
      />
      {typed ? (
        figures.map((figure) => (
          <div key={figure} class="score-row">
            {field(figure, 0)}
            <span>{text.event.columns[figure]}</span>
            {field(figure, 1)}
          </div>
        ))
      ) : (
        <button class="quiet" onClick={() => setTyped({ points: ["", ""], ends: ["", ""] })}>
          {words.score}
        </button>
      )}
      {winner && (points || winner !== game.winner) && (
        <Confirmation
          key={JSON.stringify(body)}
          event={event}
          view={view}
          path={`games/${game.id}`}
          body={body}
          label={words.confirm}
        />
      )}
    </>
  );
}
