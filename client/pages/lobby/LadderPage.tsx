import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { LadderPage as Page, Standing } from "../../../shared/protocol/api.ts";
import { isolated } from "../../../shared/strings/direction.ts";
import { ask } from "../../device/api.ts";
import { text } from "../../strings/text.ts";
import { Fault, IconButton } from "../../ui/parts.tsx";
import { useAnswer } from "../../ui/use-answer.ts";
import { amendRoute, goTo } from "./route.ts";
import { self } from "./self.ts";

const words = text.club;

const Row = ({ player, onOpen }: { player: Standing; onOpen(name: string): void }): VNode => (
  <button
    class={player.name === self.value?.name ? "entry own" : "entry"}
    onClick={() => onOpen(player.name)}
  >
    <span>{player.rank ? `${player.rank}. ${isolated(player.name)}` : player.name}</span>{" "}
    <small>{words.record(player.wins, player.losses)}</small> <b>{player.rating}</b>
  </button>
);

const turnTo = (page: number): void => amendRoute({ tab: "ladder", page });

export function LadderPage({ page }: { page: number }): VNode {
  const { answer, trouble } = useAnswer(page, async () => ({
    ...(await ask<Page>(`ladder?page=${page}`)),
    page,
  }));
  const own = self.value;
  const open = (player: string): void => goTo({ tab: "ladder", page, player });
  // A link may ask for a page that the ladder does not reach.
  useEffect(() => {
    if (answer && page > answer.pages) turnTo(answer.pages);
  }, [answer, page]);
  return (
    <>
      <Fault trouble={trouble} />
      {answer?.pages === 1 && answer.players.length === 0 && <p>{words.noLadder}</p>}
      {answer?.players.map((player) => (
        <Row key={player.name} player={player} onOpen={open} />
      ))}
      {answer && answer.pages > 1 && (
        <div class="row pager">
          <IconButton
            icon="left"
            label={words.previous}
            disabled={answer.page === 1}
            onClick={() => turnTo(answer.page - 1)}
          />
          <p>{words.page(answer.page, answer.pages)}</p>
          <IconButton
            icon="right"
            label={words.next}
            disabled={answer.page >= answer.pages}
            onClick={() => turnTo(answer.page + 1)}
          />
        </div>
      )}
      {own && !answer?.players.some(({ name }) => name === own.name) && (
        <>
          <h2>{text.seats.you}</h2>
          <Row player={own} onOpen={open} />
        </>
      )}
      {answer && answer.week.length > 0 && <h2>{words.week}</h2>}
      <ol class="week">
        {answer?.week.map(({ name, gain }) => (
          <li key={name}>
            {name} <b>+{gain}</b>
          </li>
        ))}
      </ol>
    </>
  );
}
