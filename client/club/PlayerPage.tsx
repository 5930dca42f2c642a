import type { VNode } from "preact";
import type { Profile } from "../../shared/club.ts";
import { leaveFor } from "../address.ts";
import { Fault } from "../controls/parts.tsx";
import { text } from "../strings.ts";
import { standingOf, useAnswer } from "./data.ts";
import { place, goTo } from "./place.ts";

const words = text.club;

/** A player's standing, and their latest matches. */
export function PlayerPage({ name }: { name: string }): VNode {
  const { answer, fault } = useAnswer<Profile>(`player?name=${encodeURIComponent(name)}`);
  return (
    <>
      <Fault message={fault} />
      {answer && (
        <>
          <h2>{answer.name}</h2>
          <p class="copyable">{standingOf(answer)}</p>
        </>
      )}
      {answer?.matches.map(({ matchId, opponent, change, finishedAt }) => (
        <button key={matchId} class="entry" onClick={() => leaveFor(`?replay=${matchId}`)}>
          <span>{words.against(change > 0, opponent)}</span>{" "}
          <small>{`${new Date(finishedAt).toLocaleDateString(text.language)} · ${words.change(change)}`}</small>{" "}
          <b>{text.replay.title}</b>
        </button>
      ))}
      <button onClick={() => goTo({ tab: "ladder", page: place.peek().page })}>{words.back}</button>
    </>
  );
}
