import type { VNode } from "preact";
import { otherIn } from "../../../shared/bonspiel/bonspiel.ts";
import { type EventGame, teamOfPass } from "../../../shared/protocol/events.ts";
import type { MatchView } from "../../../shared/protocol/match-view.ts";
import { NotedButton } from "../../../shared/ui/NotedButton.tsx";
import { nextFor } from "../../common/event/next.ts";
import { roundName, sizeOf, teamName } from "../../common/event/words.ts";
import { ask } from "../../device/api.ts";
import { pushing } from "../../device/push.ts";
import { dateAndTime } from "../../strings/dates.ts";
import { text } from "../../strings/text.ts";
import { useAnswer } from "../../ui/use-answer.ts";
import { goToNext } from "./again.ts";
import type { EventProps } from "./controller.ts";
import { OwnName } from "./Entry.tsx";

const words = text.event;
const FIXTURE_MS = 30_000;

/** What this player does next. */
export function NextCard({ event, view }: EventProps): VNode {
  const team = event.team.value;
  return (
    <div class="next" role="status">
      <Invitation event={event} view={view} />
      {team && <p>{words.playFor(teamName(view, team.id), Math.max(0, sizeOf(team) - 1))}</p>}
      <Step event={event} view={view} />
      {view.next && (
        <button
          class={view.phase === "over" ? "primary" : undefined}
          onClick={() => goToNext(event, view.next!)}
        >
          {words.toNext}
        </button>
      )}
    </div>
  );
}

function Step({ event, view }: EventProps): VNode | undefined {
  const team = event.team.value;
  const next = nextFor(view, team);
  // Plain HTTP has neither a wake lock nor notifications.
  const callable = pushing.value || "wakeLock" in navigator;
  const waiting = (sentence: string): VNode => (
    <div>{callable ? sentence : `${sentence} ${words.stayAwake}`}</div>
  );
  switch (next.kind) {
    case "pick":
      return view.closed && !event.own.value.key && !event.invitation.value ? (
        <div>{words.closed}</div>
      ) : undefined;
    case "entry":
      if (view.schedule) return <div>{words.leagueEntered(dateAndTime(view.schedule.start))}</div>;
      return waiting(callable ? words.next.entry : words.entered);
    case "bye":
    case "pending":
      return view.schedule ? <div>{words.leaguePending}</div> : waiting(words.next[next.kind]);
    case "play": {
      const { game } = next;
      const against = text.unfinished.against(teamName(view, otherIn(game, team!.id)));
      return (
        <NotedButton
          class="go"
          notes={
            game.due
              ? [against, <Fixture key={game.matchId} game={game} team={team!.id} />]
              : [`${roundName(game)} · ${against} · ${words.sheet(game.sheet!)}`]
          }
          onClick={() => event.play(game)}
        >
          {words.playNow}
        </NotedButton>
      );
    }
    case "over": {
      const own = view.standings.find((each) => each.team === team?.id && each.rank > 1);
      return (
        <div class="champion">
          <h2>
            {(view.schedule ? words.leagueChampion : words.champion)(teamName(view, view.winner!))}
          </h2>
          {own && words.placed(own.rank, view.teams.length)}
        </div>
      );
    }
    case "computer":
      return <div>{words.next[team!.computer ? "computer" : "computerFinishes"]}</div>;
    case "against":
      return waiting(words.next.against(teamName(view, next.team)));
    case "outside":
      if (view.paused) return <div>{words.next.paused}</div>;
      return event.own.value.key || event.invitation.value ? undefined : (
        <div>{words.next.outside}</div>
      );
    default:
      return <div>{words.next[next.kind]}</div>;
  }
}

/** A game's date, or how the game stands once it has begun. */
function Fixture({ game, team }: { game: EventGame; team: string }): VNode {
  const { answer } = useAnswer(
    game.matchId,
    () => ask<MatchView>(`matches/${game.matchId}/outline`),
    FIXTURE_MS,
  );
  if (!answer?.shot) return <>{dateAndTime(game.due!)}</>;
  const side = game.teams.indexOf(team);
  const score = `${answer.teams[side]!.total}–${answer.teams[1 - side]!.total}`;
  return <>{`${answer.turnTeam === side + 1 ? text.push.turn : words.theirTurn} · ${score}`}</>;
}

/** A team's link asks first, so that nobody changes teams by opening it. */
function Invitation({ event, view }: EventProps): VNode | undefined {
  const pass = event.invitation.value;
  const team = view.teams.find(({ id }) => pass && id === teamOfPass(pass));
  if (!team || team.id === event.team.value?.id || view.phase === "over") return undefined;
  return (
    <div class="invitation">
      {words.invited(teamName(view, team.id))}
      {view.phase !== "entry" && <OwnName event={event} view={view} />}
      <div class="row wide-first">
        <button class="primary" onClick={() => event.join(team.id, pass)}>
          <span>{words.joinTeam(teamName(view, team.id))}</span>
        </button>
        <button onClick={() => event.dropInvitation()}>{words.notNow}</button>
      </div>
    </div>
  );
}
