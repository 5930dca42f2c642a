import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Curler } from "../../../shared/match/skill/rink-schema.ts";
import type { CopyNews, RinkView } from "../../../shared/protocol/tour.ts";
import { bestOrder, bySafety, nextToGo, strengthOf } from "../../../shared/tour/curlers.ts";
import type { Mode } from "../../../shared/tour/games.ts";
import { NotedButton } from "../../../shared/ui/NotedButton.tsx";
import { Shield } from "../../common/tour/Shield.tsx";
import { linkTo } from "../../device/address.ts";
import { ask } from "../../device/api.ts";
import { leaveTo } from "../../device/leaving.ts";
import { ownRink } from "../../device/rinks.ts";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { Frame } from "../../ui/Frame.tsx";
import { IconButton } from "../../ui/parts.tsx";
import { Row, Rows } from "../../ui/Rows.tsx";
import { useSteady } from "../../ui/steady.ts";
import { CurlerLine } from "./cards.tsx";
import { openPart, type RinkProps } from "./keeper.ts";

const words = pageText.tour;

export const idsOf = (curlers: readonly Curler[]): { curlers: string[] } => ({
  curlers: curlers.map(({ id }) => id),
});

export const Standing = ({ rink }: { rink: RinkView }): VNode => (
  <p class="standing">
    <Shield kit={{ ...rink, games: rink.wins + rink.losses }} />
    {words.standing(
      rink.season.tier,
      rink.wins,
      rink.losses,
      rink.draft.length > 0 ? undefined : strengthOf(rink.curlers),
    )}
  </p>
);

/** A footer that stays in sight above the tabs, however long the page is. */
export const Foot = ({ children }: { children: ComponentChildren }): VNode => (
  <div class="tour-foot">{children}</div>
);

export function Begin({ keeper, rink, friendly }: RinkProps & { friendly?: string }): VNode {
  const ready = useSteady() && !keeper.busy.value;
  const { watches, nextWatch } = friendly ? {} : rink.own!;
  const begin = (mode: Mode) => () => keeper.begin(mode, friendly);
  return (
    <div class="row wide-first">
      <button class="primary" disabled={!ready} data-held="true" onClick={begin("play")}>
        {friendly ? words.playFriendly : words.play}
      </button>
      <NotedButton
        notes={[
          watches !== undefined &&
            (watches > 0 ? words.inHand(watches) : words.nextWatch(nextWatch!)),
        ]}
        disabled={!ready || watches === 0}
        data-held={watches !== 0}
        onClick={begin("watch")}
      >
        {words.watch}
      </NotedButton>
    </div>
  );
}

function NextGame({ keeper, rink }: RinkProps): VNode {
  const { round, rival } = rink.season;
  if (rink.game)
    return (
      <button class="primary" onClick={() => leaveTo(linkTo(rink.game!.code))}>
        {words.carryOn}
      </button>
    );
  return (
    <>
      <button class="rink-line" onClick={() => openPart("draw")}>
        <Shield kit={rival} />
        <span>
          <small>{words.against(text.tourGame.round(round))}</small> <bdi>{rival.name}</bdi>
        </span>{" "}
        <small>{words.scout}</small> <b>{strengthOf(rival.curlers)}</b>
      </button>
      <Begin keeper={keeper} rink={rink} />
    </>
  );
}

function useNews(id: string): CopyNews | undefined {
  const [news, setNews] = useState<CopyNews>();
  useEffect(() => {
    ask<CopyNews>(`rinks/${id}/news?since=${Number(ownRink(id)?.heard) || 0}`).then(
      setNews,
      () => {},
    );
  }, [id]);
  return news?.games.length ? news : undefined;
}

export function RinkPage({ keeper, rink }: RinkProps): VNode {
  const { curlers, game, own } = rink;
  const news = useNews(rink.id);
  const [now, best] = [strengthOf(curlers), bestOrder(curlers)];
  const more = (
    <IconButton icon="more" class="bare" label={text.menu.more} onClick={() => openPart("more")} />
  );
  return (
    <Frame title={rink.name} place="tour" notices={keeper.notices} corner={more}>
      <Standing rink={rink} />
      <ol class="rink-list" aria-label={words.bySafety}>
        {bySafety(curlers).map((curler) => {
          const leaves = !game && curler === nextToGo(curlers);
          return (
            <li key={curler.id}>
              <CurlerLine
                curler={curler}
                wearing={rink}
                place={curlers.indexOf(curler)}
                note={leaves ? words.onTheBubble : undefined}
                warns={leaves}
                onClick={() => openPart("curler", curler.id)}
              />
            </li>
          );
        })}
      </ol>
      <Rows>
        {!game && strengthOf(best) > now && (
          <Row
            icon="swap"
            label={words.bestOrder}
            note={words.price(now, strengthOf(best), nextToGo(best).name)}
            onClick={() => keeper.change("order", idsOf(best))}
          />
        )}
        {own!.night && (
          <Row
            icon="moon"
            label={words.night.title}
            note={words.night.gained(own!.night.gains.length)}
            onClick={() => openPart("night")}
          />
        )}
        {news && (
          <Row
            icon="bell"
            label={words.news.title}
            note={words.news.summary(news.wins, news.losses)}
            onClick={() => openPart("history")}
          />
        )}
      </Rows>
      <Foot>
        <NextGame keeper={keeper} rink={rink} />
      </Foot>
    </Frame>
  );
}
