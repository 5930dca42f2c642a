import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { LadderPage as Page, Profile, Standing } from "../../shared/club.ts";
import { siteUrl } from "../address.ts";
import { Icon } from "../controls/parts.tsx";
import { text } from "../strings.ts";
import { self, useAnswer } from "./data.ts";

const words = text.club;

const Row = ({ player, onOpen }: { player: Standing; onOpen(name: string): void }): VNode => (
  <button
    class={player.name === self.value?.name ? "entry own" : "entry"}
    onClick={() => onOpen(player.name)}
  >
    <span>{player.rank ? `${player.rank}. ${player.name}` : player.name}</span>{" "}
    <small>{words.record(player.wins, player.losses)}</small> <b>{player.rating}</b>
  </button>
);

export function LadderPage(): VNode {
  const [page, setPage] = useState(1);
  const [opened, open] = useState<string>();
  const { answer, fault } = useAnswer<Page>(`ladder?page=${page}`);
  const own = self.value;
  if (opened) return <PlayerPage name={opened} onBack={() => open(undefined)} />;
  return (
    <>
      {fault && (
        <p role="alert" class="copyable">
          {fault}
        </p>
      )}
      {answer?.players.length === 0 && <p>{words.noLadder}</p>}
      {answer?.players.map((player) => (
        <Row key={player.name} player={player} onOpen={open} />
      ))}
      {answer && answer.pages > 1 && (
        <div class="row pager">
          <button
            aria-label={words.previous}
            disabled={page === 1}
            onClick={() => setPage(page - 1)}
          >
            <Icon name="left" />
          </button>
          <p>{words.page(page, answer.pages)}</p>
          <button
            aria-label={words.next}
            disabled={page >= answer.pages}
            onClick={() => setPage(page + 1)}
          >
            <Icon name="right" />
          </button>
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

function PlayerPage({ name, onBack }: { name: string; onBack(): void }): VNode {
  const { answer, fault } = useAnswer<Profile>(`player?name=${encodeURIComponent(name)}`);
  return (
    <>
      <h2>{name}</h2>
      <p class="copyable">
        {fault ??
          (answer &&
            words.standing(answer.rank, answer.rating, words.record(answer.wins, answer.losses)))}
      </p>
      {answer?.matches.map(({ matchId, opponent, change, finishedAt }) => (
        <button
          key={matchId}
          class="entry"
          onClick={() => location.assign(siteUrl(`?replay=${matchId}`))}
        >
          <span>{words.against(change > 0, opponent)}</span>{" "}
          <small>{`${new Date(finishedAt).toLocaleDateString(text.language)} · ${words.change(change)}`}</small>{" "}
          <b>{text.replay.title}</b>
        </button>
      ))}
      <button onClick={onBack}>{words.back}</button>
    </>
  );
}
