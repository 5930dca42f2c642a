import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Report, TeamFigures } from "../../../shared/analysis/report.ts";
import { nameMoment } from "../../../shared/analysis/shot-names.ts";
import { TEAMS } from "../../../shared/curling/stones.ts";
import { download } from "../../common/replay/files.ts";
import type { Replay } from "../../common/replay/replay.ts";
import { ViewRow } from "../../sheet/controls/ViewRow.tsx";
import { nameOf, stateOf } from "../../sheet/match-state.ts";
import { matchResult } from "../../sheet/words/results.ts";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { openHelp } from "../../ui/help/opening.tsx";
import { Card } from "../../ui/parts.tsx";
import { Row, Rows } from "../../ui/Rows.tsx";
import { copyResult } from "../../ui/sharing.ts";
import { OpenFile } from "./OpenFile.tsx";

const words = text.replay;

export function ReportCard({ replay }: { replay: Replay }): VNode {
  const [more, setMore] = useState(false);
  const { report, timeline } = replay;
  const state = stateOf(timeline.match);
  const result = matchResult(state);
  const row = (label: string, figure: (team: TeamFigures) => string | number): VNode => (
    <tr>
      <th scope="row">{label}</th>
      {TEAMS.map((team) => (
        <td>{figure(report!.teams[team])}</td>
      ))}
    </tr>
  );

  if (more)
    return (
      <Card {...result} onClose={() => setMore(false)}>
        <Rows>
          <Row
            icon="copy"
            label={words.copyScore}
            onClick={() =>
              copyResult(result, replay.notices, replay.onServer ? replay.record.id : undefined)
            }
          />
          <Row icon="down" label={words.download} onClick={() => download(replay.record)} />
          <ViewRow view={replay.view.value} />
          <OpenFile onFault={(message) => replay.notices.warn(message)} />
        </Rows>
      </Card>
    );
  return (
    <Card {...result} onClose={() => (replay.reportOpen.value = false)}>
      {report && (
        <table class="figures copyable">
          <tr>
            <td />
            {TEAMS.map((team) => (
              <th scope="col" data-team={team}>
                {nameOf(state, team)}
              </th>
            ))}
          </tr>
          {row(words.efficiency, ({ converted, withHammer }) => words.outOf(converted, withHammer))}
          {row(words.steals, ({ steals }) => steals)}
          {row(words.forces, ({ forces }) => forces)}
        </table>
      )}
      {report && replay.length > 0 && (
        <div class={report.best ? "row wide-most" : "row"}>
          {report.best && <BestShot replay={replay} best={report.best} />}
          <button class="primary" onClick={() => replay.coach("figures")}>
            {pageText.coach.title}
          </button>
        </div>
      )}
      <div class="row quiet-row">
        <button class="quiet" onClick={() => openHelp("rules")}>
          {text.help.title}
        </button>
        <button class="quiet" onClick={() => setMore(true)}>
          {text.menu.more}
        </button>
      </div>
    </Card>
  );
}

function BestShot({ replay, best }: { replay: Replay; best: NonNullable<Report["best"]> }): VNode {
  const moment = replay.timeline.moments[best.shot - 1]!;
  const [by, name] = [replay.throwerOf(best.shot), nameMoment(moment)];
  return (
    <button
      onClick={() => {
        replay.reportOpen.value = false;
        replay.show(best.shot);
      }}
    >
      <span>{words.bestShot}</span>
      <small>{words.bestShotWas(by, name, moment.before.end)}</small>
      <small>{words.bestShotGave(best.chance, best.without)}</small>
    </button>
  );
}
