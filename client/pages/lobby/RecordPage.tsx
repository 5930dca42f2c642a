import type { VNode } from "preact";
import { DRILL_NAMES } from "../../../shared/analysis/tasks/drills.ts";
import { seatOf } from "../../../shared/protocol/room.ts";
import { lookUp } from "../../common/matches/own-matches.ts";
import { recallVisits, wasPlayed } from "../../common/matches/visits.ts";
import { leadTo } from "../../device/leaving.ts";
import { drillsMade } from "../../device/progress.ts";
import { streak } from "../../device/streak.ts";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { Row, Rows } from "../../ui/Rows.tsx";
import { useAnswer } from "../../ui/use-answer.ts";
import { goTo } from "./route.ts";
import { self, standingOf } from "./self.ts";

const LATEST = 20;

/** Counts this device's latest matches that it played on one team and that have a winner, and its wins. */
async function count(): Promise<{ all: number; won: number; partial: boolean }> {
  let partial = false;
  const visits = recallVisits().filter((visit) => wasPlayed(visit) && visit.playedAs !== "both");
  const found = await lookUp(visits.slice(0, LATEST), () => (partial = true));
  const results = found.flatMap(({ visit, sheet: { winner } }) =>
    winner ? [seatOf(winner) === visit.playedAs] : [],
  );
  return { all: results.length, won: results.filter(Boolean).length, partial };
}

export function RecordPage(): VNode {
  const { answer } = useAnswer("record", count);
  const own = self.value;
  return (
    <>
      {answer?.partial && <p>{text.offline.noServer}</p>}
      {answer?.all === 0 && !answer.partial && <p>{text.me.noRecord}</p>}
      <Rows>
        {answer && answer.all > 0 && (
          <Row
            icon="list"
            label={text.club.record(answer.won, answer.all - answer.won)}
            note={text.me.latest(answer.all)}
            onClick={() => goTo({ tab: "matches" })}
          />
        )}
        <Row
          icon="chart"
          label={text.me.shots}
          note={text.me.aboutShots}
          onClick={() => goTo({ tab: "me", part: "shots" })}
        />
        {own && (
          <Row
            icon="cup"
            label={text.club.ladder}
            note={standingOf(own)}
            onClick={() => goTo({ tab: "ladder", player: own.name })}
          />
        )}
        <Row
          icon="calendar"
          label={text.puzzles.today}
          note={streak() > 0 ? text.puzzles.streak(streak()) : text.me.noStreak}
          onClick={leadTo("?daily")}
        />
        <Row
          icon="target"
          label={pageText.practice.allDrills}
          note={text.train.drillsMade(drillsMade().length, DRILL_NAMES.length)}
          onClick={leadTo("?practice&drill")}
        />
      </Rows>
    </>
  );
}
