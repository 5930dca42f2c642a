import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { lookUp, type OwnMatch, placeOf, standingOf } from "../../common/matches/own-matches.ts";
import { recallVisits } from "../../common/matches/visits.ts";
import { linkToMatch } from "../../device/address.ts";
import { leadTo, leaveFor, leaveTo } from "../../device/leaving.ts";
import { matchResult } from "../../sheet/words/results.ts";
import { text } from "../../strings/text.ts";
import { Unbroken } from "../../ui/help/Prose.tsx";
import { again } from "../../ui/next-steps.ts";
import { Fault } from "../../ui/parts.tsx";
import { Row, Rows } from "../../ui/Rows.tsx";
import { Sides } from "../../ui/Sides.tsx";
import { useAnswer } from "../../ui/use-answer.ts";

const AT_A_TIME = 10;
const words = text.club;

/** The matches that this device has played in, latest first. It needs no account. */
export function MatchesPage(): VNode {
  const [visits] = useState(() => recallVisits().filter(({ playedAs }) => playedAs));
  const [{ shown, from }, setPage] = useState({ shown: [] as OwnMatch[], from: 0 });
  const [tries, setTries] = useState(0);
  const { answer, trouble } = useAnswer(`${from} ${tries}`, async () => {
    const found = [...shown];
    let [next, partial] = [from, false];
    // Rooms in which nothing was played give no row.
    for (; next < visits.length && found.length < shown.length + AT_A_TIME; next += AT_A_TIME)
      found.push(
        ...(await lookUp(
          visits.slice(next, next + AT_A_TIME).filter(({ onDevice }) => onDevice || !partial),
          () => (partial = true),
        )),
      );
    return { shown: found, from: next, partial };
  });
  return (
    <>
      <Fault
        trouble={
          answer?.partial
            ? { message: text.offline.noServer, nextStep: again(() => setTries(tries + 1)) }
            : trouble
        }
      />
      {answer && !answer.partial && (
        <p>{answer.shown.length > 0 ? words.aboutMatches : words.noMatches}</p>
      )}
      {answer?.shown.map((match) => (
        <Entry key={match.visit.matchId} match={match} />
      ))}
      {answer && answer.from < visits.length && (
        <button onClick={() => setPage(answer)}>{words.older}</button>
      )}
      <Rows>
        <Row icon="file" label={text.replay.open} onClick={leadTo("?replay")} />
      </Rows>
    </>
  );
}

function Entry({ match }: { match: OwnMatch }): VNode {
  const { sheet, visit } = match;
  const over = sheet.phase === "over";
  const date = new Date(sheet.createdAt).toLocaleString(text.language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const about = [placeOf(visit), date, over && matchResult(sheet).title, standingOf(match)];
  return (
    <button
      class="entry"
      onClick={() => (over ? leaveFor(`?replay=${sheet.matchId}`) : leaveTo(linkToMatch(visit)))}
    >
      <Sides teams={sheet.teams} />{" "}
      <small>
        <Unbroken words={about.filter(Boolean).join(" · ")} />
      </small>{" "}
      <b>{over ? text.replay.title : words.return}</b>
    </button>
  );
}
