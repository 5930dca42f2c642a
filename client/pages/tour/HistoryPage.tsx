import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { TIERS } from "../../../shared/match/skill/rink-terms.ts";
import type { CopyNews, History, RinkView, Week } from "../../../shared/protocol/tour.ts";
import { greatestOf, isFamed } from "../../../shared/tour/aftermath.ts";
import type { Card } from "../../../shared/tour/curlers.ts";
import { TUNING } from "../../../shared/tour/tuning.ts";
import { Shield } from "../../common/tour/Shield.tsx";
import { WeekTable } from "../../common/tour/WeekTable.tsx";
import { ask } from "../../device/api.ts";
import { leadTo } from "../../device/leaving.ts";
import { keepRink } from "../../device/rinks.ts";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Fault } from "../../ui/parts.tsx";
import { useAnswer } from "../../ui/use-answer.ts";
import { careerOf, CurlerLine } from "./cards.tsx";
import type { RinkProps } from "./keeper.ts";
import { Below } from "./parts.tsx";

const words = pageText.tour;

export const Trophies = ({ rink }: { rink: RinkView }): VNode => (
  <ul class="trophies" aria-label={words.trophies}>
    {TIERS.map((tier) => (
      <li key={tier} data-tier={tier} data-won={tier in rink.trophies}>
        <Icon name="cup" />
        {words.tiers[tier].name} <b>{`×${rink.trophies[tier] ?? 0}`}</b>
      </li>
    ))}
  </ul>
);

export const Careers = ({ rink, cards }: { rink: RinkView; cards: readonly Card[] }): VNode => (
  <ul class="rink-list">
    {cards.map((card) => (
      <li key={card.id}>
        <CurlerLine curler={card} wearing={rink} note={careerOf(card)} />
      </li>
    ))}
  </ul>
);

export const allTimeFive = ({ curlers, greats }: RinkView): Card[] =>
  greatestOf([...curlers, ...greats]);

function Copies({ id }: { id: string }): VNode | undefined {
  const { answer } = useAnswer(id, () => ask<CopyNews>(`rinks/${id}/news`));
  const heard = answer?.games[0]?.finishedAt;
  useEffect(() => void (heard && keepRink(id, { heard })), [heard]);
  if (!heard) return undefined;
  return (
    <>
      <h2>{words.news.copies}</h2>
      <p>{words.news.summary(answer.wins, answer.losses)}</p>
      {answer.games.map(({ matchId, against, won, score, farewell }) => (
        <button key={matchId} class="entry" onClick={leadTo(`?replay=${matchId}`)}>
          <bdi>{against.name}</bdi> <small>{words.news.lost(farewell.name)}</small>{" "}
          <b data-won={won}>{words.outcome(won, score)}</b>
        </button>
      ))}
    </>
  );
}

function Games({ id, before }: { id: string; before: number }): VNode {
  const { answer, trouble } = useAnswer(before, () =>
    ask<History>(`rinks/${id}/games?before=${before}`),
  );
  const [more, setMore] = useState(false);
  const earliest = answer?.games.at(-1)?.number ?? 1;
  return (
    <>
      <Fault trouble={trouble} />
      {answer?.games.map(({ matchId, rival, tier, round, won, score, conceded, farewell }) => (
        <button key={matchId} class="rink-line" onClick={leadTo(`?replay=${matchId}`)}>
          <Shield kit={rival} />
          <span>
            <bdi>{rival.name}</bdi>{" "}
            <small>
              {[
                words.tiers[tier].name,
                text.tourGame.round(round),
                words.left(farewell!.name),
              ].join(" · ")}
            </small>
          </span>{" "}
          <b data-won={won}>{conceded ? words.gaveUp : words.outcome(won, score)}</b>
        </button>
      ))}
      {earliest > 1 &&
        (more ? (
          <Games id={id} before={earliest} />
        ) : (
          <button onClick={() => setMore(true)}>{words.earlier}</button>
        ))}
    </>
  );
}

export function HistoryPage({ keeper, rink }: RinkProps): VNode {
  const games = rink.wins + rink.losses;
  const hall = [...rink.curlers.filter(isFamed), ...rink.hall];
  return (
    <Below title={words.history} keeper={keeper}>
      <Trophies rink={rink} />
      {rink.run.best > 1 && <p>{words.bestRun(rink.run.best)}</p>}
      <Copies id={rink.id} />
      <h2>{words.hall}</h2>
      {hall.length > 0 ? (
        <Careers rink={rink} cards={hall} />
      ) : (
        <p>{words.aboutHall(TUNING.marksForHall)}</p>
      )}
      {games >= TUNING.milestones.at(-1)! && (
        <>
          <h2>{words.allTimeFive}</h2>
          <Careers rink={rink} cards={allTimeFive(rink)} />
        </>
      )}
      {games > 0 && (
        <>
          <h2>{words.games}</h2>
          <Games id={rink.id} before={games + 1} />
        </>
      )}
    </Below>
  );
}

export function WeekPage(): VNode {
  const { answer, trouble } = useAnswer("week", () => ask<Week>("tour/week"));
  return (
    <Below title={words.week}>
      <p>{words.aboutWeek(TUNING.winsInWeek)}</p>
      <Fault trouble={trouble} />
      {answer && (answer.rinks.length > 0 ? <WeekTable week={answer} /> : <p>{words.emptyWeek}</p>)}
    </Below>
  );
}
