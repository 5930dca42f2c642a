import type { VNode } from "preact";
import {
  costliest,
  type Percentages,
  sheetOf,
  SHOT_GROUPS,
} from "../../../shared/analysis/coaching.ts";
import { chancesFrom } from "../../../shared/analysis/tasks/second-try.ts";
import { nameMoment } from "../../../shared/analysis/shot-names.ts";
import type { Aimed } from "../../../shared/curling/calls.ts";
import { type Team, TEAMS } from "../../../shared/curling/stones.ts";
import { weightCalled } from "../../../shared/ice/swept-calls.ts";
import { iceOf } from "../../../shared/match/settings.ts";
import { practiceLink } from "../../common/practice/link.ts";
import { COACH_PAGES, type Replay } from "../../common/replay/replay.ts";
import { carried, showAddress } from "../../device/history.ts";
import { leaveTo } from "../../device/leaving.ts";
import { nameOf, ownWordFor, stateOf } from "../../sheet/match-state.ts";
import { describeMiss } from "../../sheet/words/shot-words.ts";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { Unbroken } from "../../ui/help/Prose.tsx";
import { Card, Fault, IconButton, Options } from "../../ui/parts.tsx";

const words = pageText.coach;
const PAGES = { figures: Figures, calls: Calls, throws: Throws };

interface Props {
  readonly replay: Replay;
}

export function CoachCard({ replay }: Props): VNode {
  const page = replay.coaching.value!;
  const Page = PAGES[page];
  return (
    <Card title={words.title} onClose={() => (replay.coaching.value = undefined)}>
      <Options
        label={words.title}
        values={COACH_PAGES}
        chosen={page}
        show={(each) => words.pages[each]}
        onChoose={(each) => replay.coach(each)}
      />
      <Page replay={replay} />
    </Card>
  );
}

const row = (name: string, percentages: Percentages, team?: Team): VNode => (
  <tr data-team={team}>
    <th scope="row">{name}</th>
    {SHOT_GROUPS.map((group) => (
      <td>{percentages[group] === undefined ? "–" : Math.round(100 * percentages[group])}</td>
    ))}
  </tr>
);

function Figures({ replay: { timeline, report } }: Props): VNode {
  const state = stateOf(timeline.match);
  return (
    <>
      <table class="percentages copyable">
        <tr>
          <td>%</td>
          {SHOT_GROUPS.map((group) =>
            group === "cw" || group === "ccw" ? (
              <th scope="col" aria-label={text.controls.curl[group]}>
                {text.status.turn[group]}
              </th>
            ) : (
              <th scope="col">{words.groups[group]}</th>
            ),
          )}
        </tr>
        {TEAMS.map((team) => {
          const { percentages, players } = sheetOf(timeline.moments, report!.grades, team);
          const named = players.length > 1 ? players : [];
          return [
            row(nameOf(state, team), percentages, team),
            ...named.map((each) => row(ownWordFor(each.name), each.percentages)),
          ];
        })}
      </table>
      <p>{words.aboutFigures}</p>
    </>
  );
}

function Calls({ replay }: Props): VNode {
  const [analysis, trouble] = [replay.analysis.value, replay.trouble.value];
  if (!replay.onServer) return <p>{words.notForFiles}</p>;
  if (trouble) return <Fault trouble={trouble} />;
  if (!analysis || analysis.advice.length < analysis.total)
    return <p role="status">{text.replay.analysing(analysis?.advice.length, analysis?.total)}</p>;
  const { advice } = analysis;
  const { grades } = replay.report!;
  const called = (at: number) => grades[at]?.called ?? nameMoment(replay.timeline.moments[at]!);
  return (
    <Costliest
      replay={replay}
      costs={advice.map(({ chance, playedChance }) => chance - playedChance)}
      describe={(at) => words.wrongCall(called(at), advice[at]!.intent)}
      toTry={(at) => advice[at]}
      none={words.noWrongCalls}
    />
  );
}

function Throws({ replay }: Props): VNode {
  const { grades } = replay.report!;
  const missOf = (at: number): string[] =>
    describeMiss(replay.timeline.moments[at]!.sliding.lastShot!);
  function calledAt(at: number): Aimed | undefined {
    const { sliding } = replay.timeline.moments[at]!;
    const { broom, speed, curl } = sliding.lastShot!.call;
    const weight = weightCalled(iceOf(sliding), speed);
    return weight && { broom, weight, curl };
  }
  return (
    <Costliest
      replay={replay}
      costs={grades.map((graded, at) =>
        graded && graded.grade < 4 && missOf(at).length > 0 ? graded.cost : 0,
      )}
      describe={(at) =>
        words.badThrow(grades[at]!.called, `${missOf(at)[0]}, ${words.grade(grades[at]!.grade)}`)
      }
      toTry={calledAt}
      none={words.noBadThrows}
    />
  );
}

interface ListProps extends Props {
  readonly costs: readonly number[];
  readonly none: string;
  describe(at: number): string;
  /** The call that is lined up for another try. */
  toTry(at: number): Aimed | undefined;
}

function Costliest({ replay, costs, none, describe, toTry }: ListProps): VNode {
  const { moments } = replay.timeline;
  const listed = costliest(moments, costs);
  if (listed.length === 0) return <p>{none}</p>;
  function see(shot: number): void {
    replay.reportOpen.value = false;
    replay.show(shot);
  }
  /** Back comes to this page again. */
  function tryAgain(shot: number): void {
    carried.coach = replay.coaching.peek()!;
    showAddress(location.href);
    const layout = replay.layoutAt(shot);
    const played = chancesFrom(layout)(moments[shot - 1]!.outcome);
    leaveTo(practiceLink(layout, toTry(shot - 1), played));
  }
  return (
    <>
      {listed.map(({ shot, cost }) => {
        const { before, sliding } = moments[shot - 1]!;
        const byline = text.share.byline(replay.throwerOf(shot), before.end);
        const stone = words.stone(byline, sliding.lastShot!.n);
        return (
          <div key={shot} class="costly">
            <p>
              <b data-team={before.turnTeam}>{stone}</b>{" "}
              <Unbroken words={`${describe(shot - 1)} ${words.cost(cost)}`} />
            </p>
            <IconButton icon="play" label={words.see(stone)} onClick={() => see(shot)} />
            <button aria-description={stone} onClick={() => tryAgain(shot)}>
              {words.tryAgain}
            </button>
          </div>
        );
      })}
    </>
  );
}
