/** Asks before a change. What it says comes from the server, which has tried the change. */
import type { VNode } from "preact";
import type { Bye } from "../../../../shared/bonspiel/bonspiel.ts";
import type { Consequences, EventGame, EventView } from "../../../../shared/protocol/events.ts";
import { isOnIce } from "../../../common/event/next.ts";
import {
  describeGame,
  pointsIn,
  roundName,
  teamName,
  versus,
} from "../../../common/event/words.ts";
import { pageText } from "../../../strings/page-text.ts";
import { text } from "../../../strings/text.ts";
import { Fault } from "../../../ui/parts.tsx";
import { useAnswer } from "../../../ui/use-answer.ts";
import type { EventProps } from "../controller.ts";

const words = pageText.organiser.effects;
/** A score can change the places, and is no new version of the event. */
const AGAIN_MS = 3000;
/** A longer list is a tap down. */
const SHORT_LIST = 4;

type Trial = Consequences & EventView;

/** The consequences of a change, in sentences, the gravest first. */
function sentencesFor(trial: Trial): string[] {
  const { champion, removedTeams, removedPlayers } = trial;
  const name = (team: string | null): string | undefined =>
    team ? teamName(trial, team) : undefined;
  const stops = trial.games.some(
    (game) => isOnIce(game) && trial.decided.some(({ id }) => id === game.id),
  );
  return [
    trial.cancelsPlayoff && words.cancelsPlayoff,
    trial.restoresPlayoff && words.restoresPlayoff,
    champion && words.champion(name(champion.from), name(champion.to)),
    ...trial.withdrawn.map((team) => words.withdraws(teamName(trial, team))),
    ...trial.walkovers.map((slot) => words.walkover(roundName(slot))),
    stops && words.stopsGame,
    removedTeams.length + removedPlayers.length > 0 &&
      words.removes(removedTeams.length, removedPlayers.length),
    trial.closesEntry && words.closesEntry,
  ].filter((sentence) => typeof sentence === "string");
}

function listsFor(trial: Trial): [title: string, lines: string[]][] {
  const game = (each: EventGame): string =>
    [
      roundName(each),
      versus(trial, each),
      ...(pointsIn(each) ? [pointsIn(each)!.join("–")] : []),
      ...(each.result ? [describeGame(trial, each)] : []),
    ].join(" · ");
  const bye = (each: Bye): string =>
    `${roundName(each)} · ${text.event.byes([teamName(trial, each.team)])}`;
  const place = ({ team, from, to }: Trial["places"][number]): string =>
    words.place(teamName(trial, team), from, to);
  // Until pools have a champion, only their rows are on show.
  const placed = trial.format !== "pools" || trial.champion || trial.winner;
  return [
    [words.decided, trial.decided.map(game)],
    [words.calledOff, [...trial.redrawn.map(game), ...trial.lostByes.map(bye)]],
    [words.drawn, [...trial.drawn.map(game), ...trial.newByes.map(bye)]],
    [words.restarted, trial.restarted.map(game)],
    [words.stands, trial.stands.map(game)],
    [words.places, placed ? trial.places.map(place) : []],
    [words.rows, trial.rows.map(place)],
  ];
}

function Effects({ trial }: { trial: Trial }): VNode {
  return (
    <>
      {sentencesFor(trial).map((sentence) => (
        <div key={sentence}>{sentence}</div>
      ))}
      {listsFor(trial).map(
        ([title, lines]) =>
          lines.length > 0 && (
            <details key={title} open={lines.length <= SHORT_LIST}>
              <summary>{`${title} (${lines.length})`}</summary>
              <ul>
                {lines.map((line) => (
                  <li>{line}</li>
                ))}
              </ul>
            </details>
          ),
      )}
    </>
  );
}

interface Props extends EventProps {
  readonly path: string;
  readonly body?: object;
  readonly label: string;
  readonly danger?: boolean;
  /**
   * The change goes ahead even if it has come to affect more than was shown, since more junk may be
   * coming in.
   */
  readonly openEnded?: boolean;
}

/** Give it a `key` that changes with the `body`. */
export function Confirmation({ event, view, path, body = {}, label, ...how }: Props): VNode {
  const { answer, trouble } = useAnswer(
    view.version,
    () => event.tryOut<Consequences>(path, body),
    AGAIN_MS,
  );
  const trial = trouble ? undefined : answer;
  function confirm(): void {
    const expect = how.openEnded ? undefined : trial!.digest;
    event.organise(path, { ...body, expect }, () => event.close(true));
  }
  return (
    <>
      <div class="next" role="status">
        {trial && <Effects trial={trial} />}
      </div>
      <Fault trouble={trouble} />
      <button class={how.danger ? "danger" : "primary"} disabled={!trial} onClick={confirm}>
        {label}
      </button>
    </>
  );
}
