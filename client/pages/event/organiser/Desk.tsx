/** What the organiser has on the event's front page. */
import type { VNode } from "preact";
import { fewestTeams } from "../../../../shared/bonspiel/plan.ts";
import { keyOf } from "../../../../shared/curling/names.ts";
import { NotedButton } from "../../../../shared/ui/NotedButton.tsx";
import { describeLength, describeWait, versus } from "../../../common/event/words.ts";
import { pageText } from "../../../strings/page-text.ts";
import { text } from "../../../strings/text.ts";
import { PushOffer } from "../../../ui/PushButtons.tsx";
import type { EventProps } from "../controller.ts";
import { Poster } from "../Links.tsx";
import { WaitButton } from "./GamePage.tsx";

const words = pageText.organiser;
/** Teams are late, and not just on their way, from this many minutes before the forfeit. */
const LATE_MINUTES = 2;
const OVERDUE_SHOWN = 3;

export function EntryDesk({ event, view }: EventProps): VNode {
  const [count, least] = [view.teams.length, fewestTeams(view)];
  function addComputer(): void {
    const taken = new Set(view.teams.map(({ name }) => keyOf(name)));
    let number = 1;
    while (taken.has(keyOf(words.computerTeam(number)))) number++;
    event.organise("teams", { name: words.computerTeam(number), computer: "club" });
  }
  return (
    <>
      <Poster event={event} view={view} />
      <NotedButton
        class="primary"
        disabled={count < least}
        notes={[count < least ? words.needs(least) : describeLength(view, count)]}
        onClick={() => event.open({ kind: "start" })}
      >
        {words.start}
      </NotedButton>
      <div class="row small">
        <button onClick={() => event.open({ kind: "list" })}>{words.addTeams}</button>
        <button onClick={addComputer}>{words.addComputer}</button>
        <button onClick={() => event.open({ kind: "entry" })}>
          {view.closed ? words.entryClosed : words.entry}
        </button>
      </div>
    </>
  );
}

export function PlayDesk({ event, view }: EventProps): VNode {
  const sheets = event.following.sheets.value;
  const late = view.games.flatMap((game) => {
    const live = sheets?.get(game.id);
    const pressing = game.waited || (live?.forfeitIn ?? Infinity) <= LATE_MINUTES;
    const wait = pressing && describeWait(view, game, live);
    return wait ? [{ game, wait }] : [];
  });
  const overdue = view.games.filter((game) => game.overdue);
  return (
    <>
      <div class="row small">
        {view.phase === "playing" && (
          <button
            class={view.paused ? "primary" : undefined}
            onClick={() => event.organise("pause", { paused: !view.paused })}
          >
            {view.paused ? words.resume : words.pause}
          </button>
        )}
        <button onClick={() => event.open({ kind: "teams" })}>{text.event.teams}</button>
        <button onClick={() => event.open({ kind: "screen" })}>{text.screen.title}</button>
      </div>
      {overdue.slice(0, OVERDUE_SHOWN).map((game) => (
        <div key={game.id} class="row small wide-first late">
          <span>{words.notPlayed(versus(view, game))}</span>
          <button onClick={() => event.open({ kind: "game", id: game.id })}>{words.decide}</button>
        </div>
      ))}
      {overdue.length > OVERDUE_SHOWN && <p>{words.moreOverdue(overdue.length - OVERDUE_SHOWN)}</p>}
      {view.schedule && view.phase === "playing" && !event.team.value && (
        <PushOffer notices={event.notices} label={text.push.offerOverdue} />
      )}
      {late.map(({ game, wait }) => (
        <div key={game.id} class="row small wide-first late">
          <span>{wait}</span>
          {game.untold ? (
            <button onClick={() => event.open({ kind: "game", id: game.id })}>
              {words.decide}
            </button>
          ) : (
            <WaitButton event={event} view={view} game={game} />
          )}
        </div>
      ))}
    </>
  );
}
