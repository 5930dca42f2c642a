import type { VNode } from "preact";
import type { Slot } from "../../../shared/bonspiel/slots.ts";
import type { EventView, LiveSheet } from "../../../shared/protocol/events.ts";
import { pointsIn, roundName, roundTitle, teamName } from "../../common/event/words.ts";
import { text } from "../../strings/text.ts";
import { Fitted } from "./Fitted.tsx";
import { pageOf } from "./paging.ts";

const ON_A_PAGE = 4;

/** Part of the round that is being played. Its unbeaten teams and those with a loss take turns. */
function oneSide({ bracket, games }: EventView, turn: number): Slot[][] {
  const { round } = games.find(({ result }) => !result) ?? bracket.at(-1)!;
  const slots = bracket.filter((slot) => slot.round === round && !slot.bye);
  const sides = [...new Set(slots.map(({ stage }) => stage))];
  const side = slots.filter(({ stage }) => stage === sides[turn % sides.length]);
  return side.length > 0 ? [pageOf(side, ON_A_PAGE, Math.floor(turn / sides.length))] : [];
}

/** Part of the round that is being played, and beside it the games that it leads to. */
function thisRoundAndNext({ bracket, games }: EventView, turn: number): Slot[][] {
  const [first, last] = [bracket[0]!.round, bracket.at(-1)!.round];
  const round = Math.max(
    first,
    Math.min(last - 1, games.find(({ result }) => !result)?.round ?? last),
  );
  const [now, next] = [round, round + 1].map((each) =>
    bracket.filter((slot) => slot.round === each),
  );
  const from = (turn * ON_A_PAGE) % Math.max(ON_A_PAGE, now!.length);
  const columns = [
    now!.slice(from, from + ON_A_PAGE),
    next!.slice(from / 2, (from + ON_A_PAGE) / 2),
  ];
  return columns.filter((slots) => slots.length > 0);
}

interface Props {
  readonly view: EventView;
  readonly sheets?: ReadonlyMap<string, LiveSheet>;
  readonly turn: number;
}

export function Bracket({ view, sheets, turn }: Props): VNode {
  const knockout = view.playoff !== "page";
  const columnsOf = view.format === "doubleKnockout" ? oneSide : thisRoundAndNext;
  const columns = knockout ? columnsOf(view, turn) : [view.bracket];
  function box(slot: Slot): VNode {
    const game = view.games.find((each) => each.slot === slot.slot);
    const points = game && pointsIn(game, sheets?.get(game.id));
    return (
      <div key={slot.slot} class="slot">
        {!knockout && <h3>{roundName(slot)}</h3>}
        {slot.teams.map((team, at) => (
          <p class={!team || (game?.result && game.winner !== team) ? "lost" : undefined}>
            <Fitted words={team ? teamName(view, team) : slot.bye ? text.event.bye : "…"} />{" "}
            <b>{points?.[at]}</b>
          </p>
        ))}
      </div>
    );
  }
  return (
    <div class="bracket">
      {columns.map((slots) => (
        <div>
          {knockout && <h3>{roundTitle(view, slots[0]!)}</h3>}
          <div>{slots.map(box)}</div>
        </div>
      ))}
    </div>
  );
}
