import type { VNode } from "preact";
import type { Profile } from "../../../shared/protocol/api.ts";
import { ask } from "../../device/api.ts";
import { leadTo } from "../../device/leaving.ts";
import { text } from "../../strings/text.ts";
import { ReportRow, Rows } from "../../ui/Rows.tsx";
import { Fault } from "../../ui/parts.tsx";
import { useAnswer } from "../../ui/use-answer.ts";
import { goTo, route } from "./route.ts";
import { self, standingOf } from "./self.ts";

const words = text.club;

/** A player's standing, and their latest matches. */
export function PlayerPage({ name }: { name: string }): VNode {
  const { answer, trouble } = useAnswer(name, () =>
    ask<Profile>(`player?name=${encodeURIComponent(name)}`),
  );
  return (
    <>
      <Fault trouble={trouble} />
      {answer && (
        <>
          <h2>{answer.name}</h2>
          <p class="copyable">{standingOf(answer)}</p>
        </>
      )}
      {answer?.matches.map(({ matchId, opponent, change, finishedAt }) => (
        <button key={matchId} class="entry" onClick={leadTo(`?replay=${matchId}`)}>
          <span>{words.against(change > 0, opponent)}</span>{" "}
          <small>{`${new Date(finishedAt).toLocaleDateString(text.language)} · ${words.change(change)}`}</small>{" "}
          <b>{text.replay.title}</b>
        </button>
      ))}
      <button onClick={() => goTo({ tab: "ladder", page: route.peek().page })}>{words.back}</button>
      {answer && answer.name !== self.value?.name && (
        <Rows>
          <ReportRow kind="account" id={answer.name} />
        </Rows>
      )}
    </>
  );
}
