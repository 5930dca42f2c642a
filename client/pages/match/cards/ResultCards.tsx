import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { TEAMS } from "../../../../shared/curling/stones.ts";
import { isDrawing } from "../../../../shared/match/button-draw.ts";
import { computerPlays } from "../../../../shared/match/settings.ts";
import { seatOf } from "../../../../shared/protocol/room.ts";
import { NotedButton } from "../../../../shared/ui/NotedButton.tsx";
import { levelAbove } from "../../../common/matches/computer-choice.ts";
import { ownOutcome } from "../../../common/matches/own-matches.ts";
import { wayBack } from "../../../common/matches/way-back.ts";
import { peopleOn } from "../../../connection/people.ts";
import { deciding } from "../../../connection/snapshot.ts";
import { leadTo, leaveTo } from "../../../device/leaving.ts";
import { visible } from "../../../device/preferences.ts";
import { teamOf } from "../../../sheet/match-state.ts";
import { ShareCard } from "../../../sheet/sharing/ShareCard.tsx";
import { endResult, matchResult, resultsBetween } from "../../../sheet/words/results.ts";
import { text } from "../../../strings/text.ts";
import { Card, IconButton } from "../../../ui/parts.tsx";
import { HelpRow, Row, Rows } from "../../../ui/Rows.tsx";
import { copyResult } from "../../../ui/sharing.ts";
import { useSteady } from "../../../ui/steady.ts";
import type { GameProps, MatchController } from "../controller.ts";
import type { MissedMatch } from "../missed.ts";
import { playComputer } from "../play-computer.ts";
import { Choices } from "./DecisionCard.tsx";
import { LeadBack } from "./EventCards.tsx";
import { MissedChances } from "./MissedChances.tsx";
import { TourButton } from "./TourCards.tsx";

type EndProps = GameProps & { readonly end: number };

/** An end's result. The card also tells of the ends that were scored while the player was away. */
export function ResultCard({ game, view, end }: EndProps): VNode {
  const seen = useMemo(() => game.visit.seenEnd, [end]);
  useEffect(() => void (visible.value && game.sawResult(end)), [end, visible.value]);
  const result = endResult(view.state, end, view.state.lastEnd?.hammer);
  return (
    <Card
      {...result}
      body={[...resultsBetween(view.state, seen, end), result.body].join("\n")}
      onBack={deciding(view.state) ? undefined : () => game.dismissResult()}
    >
      {deciding(view.state) ? (
        <Choices game={game} view={view} />
      ) : (
        <div class="row">
          {view.picture.live && end > 0 && (
            <button onClick={() => game.review(end)}>{text.hud.seeEnd(end)}</button>
          )}
          <button class="primary" onClick={() => game.dismissResult()}>
            {end === 0 || isDrawing(view.state) ? text.concede.cancel : text.result.nextEnd}
          </button>
        </div>
      )}
    </Card>
  );
}

export const ReviewCard = ({ game, view, end }: EndProps): VNode => (
  <Card
    {...endResult(view.state, end, game.ends.get(view.state.matchId, end)?.hammer)}
    aside={text.hud.end(end)}
    onBack={() => game.review(undefined)}
  >
    <button class="primary" onClick={() => game.review(undefined)}>
      {text.result.backToGame}
    </button>
  </Card>
);

export function FinalCard({ game, view }: GameProps): VNode {
  const { event, tour, fromPosition } = view.state;
  const usual = fromPosition && wayBack.toLesson ? BackToLesson : PlayAgain;
  const WayOn = event ? LeadBack : tour ? TourButton : usual;
  const close = (): void => game.showFinal(false);
  return (
    <MatchCard game={game} sheet={view.state} visit={game.visit} onClose={close}>
      <WayOn game={game} view={view} />
    </MatchCard>
  );
}

const BackToLesson = ({ game, view }: GameProps): VNode => (
  <div class="row">
    <RematchButton game={game} view={view} quiet />
    <button class="primary" onClick={() => leaveTo(wayBack.toLesson!)}>
      {text.result.toLesson}
    </button>
  </div>
);

function PlayAgain({ game, view }: GameProps): VNode {
  const { state } = view;
  const { computer } = state.settings;
  const beaten = computer && state.winner && !computerPlays(state.settings, state.winner);
  const next = beaten && view.seat !== "watch" ? levelAbove(computer.level) : undefined;
  const steady = useSteady();
  return (
    <div class={computer ? "row small and-icon" : "row"}>
      <div class="row">
        {next && (
          <button
            class="primary"
            disabled={!steady}
            onClick={() => playComputer(game, { ...game.computerChoice, level: next })}
          >
            {text.computer.next(text.computer.levels[next])}
          </button>
        )}
        <RematchButton game={game} view={view} quiet={next !== undefined} />
      </div>
      {computer && (
        <IconButton
          icon="tune"
          label={text.computer.change}
          onClick={() => game.open("computer")}
        />
      )}
    </div>
  );
}

export function MissedCard({ game }: GameProps): VNode {
  const { sheet, visit } = game.missed.first.value!;
  const goOn = (): void => game.missed.dismiss();
  return (
    <MatchCard key={visit.matchId} game={game} sheet={sheet} visit={visit} onClose={goOn}>
      <button class="primary" onClick={goOn}>
        {text.result.toRematch}
      </button>
    </MatchCard>
  );
}

interface MatchProps extends MissedMatch {
  readonly game: MatchController;
  onClose(): void;
  /** The controls that lead on from the card. */
  readonly children: VNode;
}

function MatchCard({ game, sheet, visit, onClose, children }: MatchProps): VNode {
  const [more, setMore] = useState(false);
  const result = matchResult(sheet);
  const won = sheet.winner !== 0 && visit.playedAs === seatOf(sheet.winner);
  const team = TEAMS.find((each) => seatOf(each) === visit.playedAs);
  const played = visit.playedAs && sheet.scoreboard.length >= sheet.firstEnd;
  if (more)
    return (
      <Card {...result} onClose={() => setMore(false)}>
        <Rows>
          <Row
            icon="copy"
            label={text.result.copy}
            onClick={() =>
              copyResult(result, game.notices, visit.onDevice ? undefined : sheet.matchId)
            }
          />
          <Row icon="home" label={text.menu.home} onClick={leadTo("")} />
          <HelpRow />
          {played && <MissedChances match={sheet.matchId} team={team} />}
        </Rows>
      </Card>
    );
  return (
    <Card
      {...result}
      banner={won ? text.result.youWin : undefined}
      aside={sheet.ratingChange ? ownOutcome(sheet, visit.playedAs) : undefined}
      onClose={onClose}
    >
      {children}
      <div class="row small and-icon">
        <div class="row">
          <button onClick={leadTo(`?replay=${sheet.matchId}`)}>{text.replay.title}</button>
          <button disabled={sheet.shot === 0} onClick={() => game.open("share")}>
            {text.share.title}
          </button>
        </div>
        <IconButton icon="more" label={text.menu.more} onClick={() => setMore(true)} />
      </div>
    </Card>
  );
}

/** Shares this device's latest feat, or its side's finest shot if the match is over. */
export function ShareOwnShot({ game, view }: GameProps): VNode {
  // A rematch may begin while the card is open.
  const [wanted] = useState(() => {
    const { sheet, visit } = game.missed.first.peek() ?? { sheet: view.state, visit: game.visit };
    const team = TEAMS.find((each) => seatOf(each) === visit.playedAs);
    return { match: sheet.matchId, team, shot: sheet.phase === "over" ? undefined : view.ownFeat };
  });
  return <ShareCard {...wanted} notices={game.notices} onClose={() => game.open(undefined)} />;
}

export function RematchButton({
  game,
  view: { state, seat },
  quiet,
}: GameProps & { quiet?: boolean }): VNode {
  const steady = useSteady();
  const asking = TEAMS.find((team) => teamOf(state, team).wantsRematch);
  const mine = asking !== undefined && seat === seatOf(asking);
  const mustSit =
    seat === "watch" &&
    TEAMS.some((team) => peopleOn(state, team).some(({ connected }) => connected));
  return (
    <NotedButton
      class={quiet ? undefined : "primary"}
      notes={[asking && (mine ? text.result.rematchWaiting : text.result.rematchAsked)]}
      disabled={mine || !steady}
      onClick={() => (mustSit ? game.open("menu") : game.rematch())}
    >
      {text.result.rematch}
    </NotedButton>
  );
}
