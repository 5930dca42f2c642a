/** What follows a game, one screen and one tap at a time. */
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { POSITIONS } from "../../../shared/match/skill/rink-terms.ts";
import type { RinkView } from "../../../shared/protocol/tour.ts";
import { type Card, overallAt } from "../../../shared/tour/curlers.ts";
import type { Result } from "../../../shared/tour/result.ts";
import { TUNING } from "../../../shared/tour/tuning.ts";
import { Shield } from "../../common/tour/Shield.tsx";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { Confetti } from "../../common/Confetti.tsx";
import { Frame } from "../../ui/Frame.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { useSteady } from "../../ui/steady.ts";
import { Bars, careerOf, CurlerLine, Portrait } from "./cards.tsx";
import { Draft } from "./Draft.tsx";
import { allTimeFive, Careers, Trophies } from "./HistoryPage.tsx";
import { type RinkProps, toRink } from "./keeper.ts";
import { WaysToKeep } from "./MorePages.tsx";
import { Foot } from "./RinkPage.tsx";

const words = pageText.tour;

type StepProps = RinkProps & { readonly result: Result; next(): void };

function Step({
  title,
  keeper,
  next,
  children,
}: StepProps & { title: string; children: ComponentChildren }): VNode {
  return (
    <Frame title={title} place="tour" notices={keeper.notices}>
      <div class="scene">{children}</div>
      <Foot>
        <button class="primary" disabled={!useSteady()} data-held="true" onClick={next}>
          {text.tourGame.goOn}
        </button>
      </Foot>
    </Frame>
  );
}

function Score(props: StepProps): VNode {
  const { rink, result } = props;
  const { won, score, rival, tier, round, trophy, shutout, conceded } = result;
  const own = { ...rink, games: rink.wins + rink.losses };
  const outlook =
    round === undefined
      ? words.aboutFriendly
      : trophy
        ? words.wonCup(tier, rink.season.tier)
        : won
          ? words.through(round + 1)
          : words.newDraw;
  return (
    <Step
      {...props}
      title={trophy ? words.champions(tier) : words.result(won, text.tourGame.round(round))}
    >
      {won && (
        <div class="win" aria-hidden="true">
          <Confetti />
        </div>
      )}
      {trophy && (
        <span class="cup reveal" data-tier={tier}>
          <Icon name="cup" />
        </span>
      )}
      <div class="final-score">
        {[own, rival].map((side, at) => (
          <div key={at} data-lost={won === (at === 1)}>
            <Shield kit={side} />
            <bdi>{side.name}</bdi> <b>{score[at]}</b>
          </div>
        ))}
      </div>
      {conceded ? <p>{words.conceded}</p> : score[0] === score[1] && <p>{words.byDraw}</p>}
      {shutout && <p class="done">{words.shutout}</p>}
      <p>{outlook}</p>
      {trophy && <Trophies rink={rink} />}
    </Step>
  );
}

function MostValuable(props: StepProps): VNode {
  const { mvp, rival, marked = [], famed = [] } = props.result;
  const { curler, team, place, shots, points } = mvp!;
  const side = team === 1 ? props.rink : rival;
  return (
    <Step {...props} title={words.mvp}>
      <div class="reveal">
        <Portrait curler={curler} wearing={{ ...side, team }}>
          <span>
            {words.positions[POSITIONS[place]!]} · <bdi>{side.name}</bdi>
          </span>
        </Portrait>
      </div>
      <p>{words.aboutMvp(shots > 0 ? points / (4 * shots) : undefined)}</p>
      {marked.length > 0 && <p class="done">{words.marked(marked)}</p>}
      {famed.length > 0 && <p class="done">{words.famed(famed)}</p>}
    </Step>
  );
}

/** A line about the best thing that is true of them. */
function sendOff({ farewell, mvp }: Result): string {
  const { id, face, age, games, mvps, marks, shutouts } = farewell!;
  const holds: Record<keyof typeof words.leaves, boolean> = {
    onTop: mvp?.curler.id === id,
    retires: age > TUNING.career.prime && games > TUNING.milestones[1],
    starred: mvps > 0,
    cheered: marks > 0,
    shutOut: shutouts > 0,
    brief: games === 1,
    loyal: true,
  };
  const [, lines] = Object.entries(words.leaves).find(
    ([kind]) => holds[kind as keyof typeof holds],
  )!;
  return lines[face % lines.length]!;
}

function Farewell(props: StepProps): VNode {
  const { farewell, theirFarewell, rival } = props.result;
  return (
    <Step {...props} title={words.farewell(farewell!.name)}>
      <Portrait curler={farewell!} wearing={props.rink} />
      <p class="warm">{sendOff(props.result)}</p>
      <p>{careerOf(farewell!)}</p>
      <CurlerLine
        curler={theirFarewell!}
        wearing={{ ...rival, team: 2 }}
        note={words.theyLose(rival.name, rival.id !== undefined)}
      />
    </Step>
  );
}

function Newcomer(props: StepProps): VNode {
  const { rink, result } = props;
  const curler = result.offer![0]!;
  const place = rink.curlers.findIndex(({ id }) => id === curler.id);
  return (
    <Step {...props} title={words.joins(curler.name)}>
      <div class="reveal">
        <Portrait curler={curler} wearing={rink}>
          <span class="overall">
            <b>{overallAt(curler, place)}</b> {words.positions[POSITIONS[place]!]}
          </span>
          <Bars curler={curler} />
        </Portrait>
      </div>
      <p>{words.winnersPick}</p>
    </Step>
  );
}

/** Whom each milestone after the first shows: the best so far, the longest-serving, and the all-time five. */
const HONOURED: readonly ((rink: RinkView) => Card[])[] = [
  (rink) => allTimeFive(rink).slice(0, 1),
  ({ curlers, greats }) =>
    [...curlers, ...greats].toSorted((a, b) => b.games - a.games).slice(0, 1),
  allTimeFive,
];

function Milestone(props: StepProps): VNode {
  const { rink, result } = props;
  const reached = TUNING.milestones.findIndex((games) => games === result.number);
  const { title, about } = words.milestones[reached]!;
  return (
    <Step {...props} title={title(result.number!)}>
      <span class="cup reveal">
        <Shield kit={{ ...rink, games: result.number }} />
      </span>
      <p class="warm">{about}</p>
      {reached === 0 ? (
        <WaysToKeep {...props} />
      ) : (
        <Careers rink={rink} cards={HONOURED[reached - 1]!(rink)} />
      )}
    </Step>
  );
}

export function Aftermath({ keeper, rink }: RinkProps): VNode {
  const result = rink.last!;
  const [at, setAt] = useState(0);
  const before = [
    Score,
    result.mvp && MostValuable,
    result.farewell && Farewell,
    result.offer?.length === 1 && Newcomer,
  ].filter((step) => step) as (typeof Score)[];
  const steps = TUNING.milestones.some((games) => games === result.number)
    ? [...before, Milestone]
    : before;
  if (at >= before.length && rink.draft.length > 0) return <Draft keeper={keeper} rink={rink} />;
  function next(): void {
    if (at < steps.length - 1) return setAt(at + 1);
    keeper.finishReading();
    toRink();
  }
  const Shown = steps[at]!;
  return <Shown key={at} keeper={keeper} rink={rink} result={result} next={next} />;
}
