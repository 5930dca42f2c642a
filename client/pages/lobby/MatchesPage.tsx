import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { lookUp, type OwnMatch, standingOf } from "../../common/matches/own-matches.ts";
import { recallVisits } from "../../common/matches/visits.ts";
import { leaveFor } from "../../device/leaving.ts";
import { matchResult } from "../../sheet/words/results.ts";
import { text } from "../../strings/text.ts";
import { Fault, Unbroken } from "../../ui/parts.tsx";
import { Sides } from "../../ui/Sides.tsx";
import { useAnswer } from "../../ui/use-answer.ts";

const AT_A_TIME = 10;
const words = text.club;

/** The matches that this device has played in, latest first. It needs no account. */
export function MatchesPage(): VNode {
  const [visits] = useState(() => recallVisits().filter(({ playedAs }) => playedAs));
  const [{ shown, from }, setPage] = useState({ shown: [] as OwnMatch[], from: 0 });
  const { answer, trouble } = useAnswer(from, async () => {
    const found = [...shown];
    let next = from;
    // Rooms in which nothing was played give no row.
    for (; next < visits.length && found.length < shown.length + AT_A_TIME; next += AT_A_TIME)
      found.push(...(await lookUp(visits.slice(next, next + AT_A_TIME))));
    return { shown: found, from: next };
  });
  return (
    <>
      <Fault trouble={trouble} />
      {answer && <p>{answer.shown.length > 0 ? words.aboutMatches : words.noMatches}</p>}
      {answer?.shown.map((match) => (
        <Row key={match.visit.matchId} match={match} />
      ))}
      {answer && answer.from < visits.length && (
        <button onClick={() => setPage(answer)}>{words.older}</button>
      )}
      <button onClick={() => leaveFor("?replay")}>{text.replay.open}</button>
      <button onClick={() => leaveFor("?carry")}>{text.carry.title}</button>
    </>
  );
}

function Row({ match }: { match: OwnMatch }): VNode {
  const { sheet, visit } = match;
  const over = sheet.phase === "over";
  const date = new Date(sheet.createdAt).toLocaleString(text.language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const about = [visit.code, date, over && matchResult(sheet).title, standingOf(match)];
  return (
    <button
      class="entry"
      onClick={() => leaveFor(over ? `?replay=${sheet.matchId}` : `?room=${visit.code}`)}
    >
      <Sides teams={sheet.teams} />{" "}
      <small>
        <Unbroken words={about.filter(Boolean).join(" · ")} />
      </small>{" "}
      <b>{over ? text.replay.title : words.return}</b>
    </button>
  );
}
