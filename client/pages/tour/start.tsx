import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { RinkView } from "../../../shared/protocol/tour.ts";
import { siteUrl, tidy } from "../../device/address.ts";
import { ask, type Failed } from "../../device/api.ts";
import { showAddress } from "../../device/history.ts";
import { leadTo, leaveFor, moveTo } from "../../device/leaving.ts";
import { thisPage } from "../../device/page-life.ts";
import { keepRink, keepsResultBack, ownRink, ownRinks } from "../../device/rinks.ts";
import { recall } from "../../device/storage.ts";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { Frame, showText } from "../../ui/Frame.tsx";
import { Row, Rows } from "../../ui/Rows.tsx";
import { useAnswer } from "../../ui/use-answer.ts";
import { Aftermath } from "./Aftermath.tsx";
import { CurlerPage } from "./CurlerPage.tsx";
import { Draft } from "./Draft.tsx";
import { HistoryPage, WeekPage } from "./HistoryPage.tsx";
import { isUnread, Keeper, type Part, PARTS, type RinkProps, toRink } from "./keeper.ts";
import { KeepPage, KitPage, MorePage, RinksPage } from "./MorePages.tsx";
import { NightPage } from "./NightPage.tsx";
import { Foot, RinkPage } from "./RinkPage.tsx";
import { DrawPage, VisitPage } from "./Scouting.tsx";
import { Welcome } from "./Welcome.tsx";
import "./tour.css";

const words = pageText.tour;

const BELOW: Partial<Record<Part, (props: RinkProps) => VNode>> = {
  draw: DrawPage,
  more: MorePage,
  history: HistoryPage,
  night: NightPage,
  kit: KitPage,
  keep: KeepPage,
};

function Waiting({ message, cutOff }: { message: string; cutOff?: boolean }): VNode {
  return (
    <Frame title={text.tourGame.title} place="tour">
      <div class="scene">
        <p class="warm" role="status">
          {message}
        </p>
        {!cutOff && <progress aria-label={message} />}
      </div>
      {cutOff && (
        <Rows>
          <Row icon="target" label={words.trainMeanwhile} onClick={leadTo("?train")} />
        </Rows>
      )}
    </Frame>
  );
}

const Unreached = ({ failure }: { failure?: Pick<Failed, "message" | "problem"> }): VNode => (
  <Waiting
    message={
      !failure ? text.connection.connecting : failure.problem ? failure.message : words.offline
    }
    cutOff={failure !== undefined}
  />
);

/** A watched game whose result is being kept back. One that this page has waited for starts by itself. */
function Ready({ rink, awaited }: { rink: RinkView; awaited: boolean }): VNode {
  const { matchId, watchedFrom, rival, round } = rink.last!;
  const show = `?replay=${matchId}&show=${watchedFrom}`;
  useEffect(() => void (awaited && leaveFor(show)), []);
  return (
    <Frame title={text.tourGame.round(round)} place="tour">
      <div class="scene">
        <p class="warm">{words.ready(rival.name)}</p>
      </div>
      <Foot>
        <div class="row">
          <button onClick={() => moveTo(siteUrl("?tour&part=result"), "replaceState")}>
            {words.toResult}
          </button>
          <button class="primary" onClick={leadTo(show)}>
            {words.watch}
          </button>
        </div>
      </Foot>
    </Frame>
  );
}

function Own({ keeper, query }: { keeper: Keeper; query: URLSearchParams }): VNode {
  const [rink, failure] = [keeper.rink.value, keeper.failure.value];
  const part = PARTS.find((each) => each === query.get("part"));
  if (failure?.problem?.code === "noSuchRink") return <Welcome lost={failure.message} />;
  if (!rink || (failure && rink.own?.awaited)) return <Unreached failure={failure} />;
  if (!rink.own) return <Welcome lost={words.notYours(rink.name)} />;
  if (rink.own.awaited) return <Waiting message={words.playing} />;

  const props = { keeper, rink };
  if (rink.last && isUnread(rink) && part !== "keep") {
    const keptBack = rink.last.watchedFrom !== undefined && part !== "result";
    return keptBack ? (
      <Ready rink={rink} awaited={keeper.sawItPlayed} />
    ) : (
      <Aftermath key={rink.last.matchId} {...props} />
    );
  }
  if (rink.draft.length > 0 && part !== "keep") return <Draft {...props} />;
  const curler = rink.curlers.find(({ id }) => id === query.get("curler"));
  const Page = (part && BELOW[part]) ?? RinkPage;
  return curler ? <CurlerPage {...props} curler={curler} /> : <Page {...props} />;
}

/** Someone's rink, or by its secret link or its account, one's own. */
function Linked({ id, secret, keeper }: { id: string; secret?: string; keeper?: Keeper }): VNode {
  const { answer, trouble } = useAnswer(id, () =>
    ask<RinkView>(`rinks/${encodeURIComponent(id)}`, undefined, secret ?? ownRink(id)?.key),
  );
  useEffect(() => {
    if (!answer?.own) return;
    keepRink(answer.id, secret ? { key: secret, linked: true } : {});
    toRink();
  }, [answer]);
  if (!answer || answer.own)
    return (
      <Waiting
        message={trouble?.message ?? text.connection.connecting}
        cutOff={trouble !== undefined}
      />
    );
  return <VisitPage rink={answer} keeper={keeper} note={secret && words.keep.badLink} />;
}

/** The rinks that an account holds join this device's. The rink in use does not change. */
async function addAccountsRinks(): Promise<void> {
  const [wanted, [inUse]] = [thisPage(), ownRinks()];
  const { rinks } = await ask<{ rinks: { id: string; name: string }[] }>("rinks");
  const added = rinks.filter(({ id }) => !ownRink(id));
  for (const { id, name } of added) keepRink(id, { name });
  if (inUse && added.length > 0) keepRink(inUse.id);
  else if (added.length > 0 && wanted() && location.search === "?tour") toRink();
}

export function start(query: URLSearchParams): void {
  const id = tidy(query.get("tour")!).toLowerCase();
  const secret = /key=([0-9a-f]+)/.exec(location.hash)?.[1];
  const [inUse] = ownRinks();
  if (recall("token") && !id && !query.has("part")) addAccountsRinks().catch(() => {});
  if (query.get("part") === "week" && !keepsResultBack()) return showText(<WeekPage />);
  if (query.get("part") === "rinks") return showText(<RinksPage />);

  const keeper = inUse && inUse.id !== id ? new Keeper(inUse.id) : undefined;
  if (id) return showText(<Linked id={id} secret={secret} keeper={keeper} />);
  if (!keeper) return showText(<Welcome />);
  if (query.has("claim")) {
    showAddress(siteUrl("?tour&part=keep"));
    void keeper.change("claim", { key: inUse!.key });
  }
  showText(<Own keeper={keeper} query={query} />);
}
