/** Lists of games: the whole draw, and those on the ice. */
import { Fragment, type VNode } from "preact";
import type { EventGame } from "../../../shared/protocol/events.ts";
import { byDate, gamesOf, gamesToWatch, isOnIce } from "../../common/event/next.ts";
import { describeGame, pointsIn, roundTitle, teamName } from "../../common/event/words.ts";
import { leadTo } from "../../device/leaving.ts";
import { text } from "../../strings/text.ts";
import { Sides } from "../../ui/Sides.tsx";
import type { EventController, EventProps } from "./controller.ts";

const words = text.event;

/** Goes to the player's own seat, another sheet, or a replay. */
export function stepInto(
  event: EventController,
  game: EventGame,
): { label: string; go(): void } | undefined {
  if (isOnIce(game)) {
    if (game.teams.includes(event.team.value?.id ?? ""))
      return { label: words.play, go: () => event.play(game) };
    if (game.due && !event.following.sheets.value?.has(game.id)) return undefined;
    return { label: text.seats.watch, go: leadTo(`?room=${game.code}`) };
  }
  const { how, points, typed } = game.result ?? {};
  if (!game.matchId || typed || (how !== "played" && !points?.some(Boolean))) return undefined;
  return { label: text.replay.title, go: leadTo(`?replay=${game.matchId}`) };
}

type RowProps = EventProps & { readonly game: EventGame; readonly onOpen?: (() => void) | null };

/** A game's row. If `onOpen` is null, the row cannot be tapped. */
export function GameRow({ event, view, game, onOpen }: RowProps): VNode {
  const live = event.following.sheets.value?.get(game.id);
  const points = pointsIn(game, live);
  const nextStep =
    onOpen === undefined ? stepInto(event, game) : onOpen && { label: words.open, go: onOpen };
  const own = game.teams.includes(event.team.value?.id ?? "");
  const Row = nextStep ? "button" : "div";
  return (
    <Row class={own ? "entry own" : "entry"} onClick={nextStep?.go}>
      <Sides
        teams={game.teams.map((id, at) => ({
          name: teamName(view, id),
          total: points?.[at],
          lost: game.result && game.winner !== id,
        }))}
      />{" "}
      <small>{describeGame(view, game, live, event.following.begun.value.includes(game.id))}</small>{" "}
      {nextStep && <b>{nextStep.label}</b>}
    </Row>
  );
}

/** The rounds that are under way or to come, and then those that are over, the latest first. */
export function Draw({ event, view }: EventProps): VNode {
  const titles = [...new Set(view.games.map((game) => roundTitle(view, game)))];
  const rounds = titles.map((title) => ({
    title,
    games: view.games.filter((game) => roundTitle(view, game) === title).toSorted(byDate),
  }));
  const over = rounds.filter(({ games }) => games.every(({ result }) => result));
  const organiser = event.own.value.key !== undefined;
  const ownTeam = event.team.value;
  const own =
    view.schedule && ownTeam ? gamesOf(view, ownTeam.id).filter(({ result }) => !result) : [];
  return (
    <>
      {own.length > 0 && <h2>{words.ownGames}</h2>}
      {own.map((game) => (
        <GameRow key={game.id} event={event} view={view} game={game} />
      ))}
      {[...rounds.filter((round) => !over.includes(round)), ...over.toReversed()].map(
        ({ title, games }) => {
          const byes = view.byes.filter(({ round }) => round === games[0]!.round);
          return (
            <Fragment key={title}>
              <h2>{title}</h2>
              {games.map((game) => (
                <GameRow
                  key={game.id}
                  event={event}
                  view={view}
                  game={game}
                  onOpen={organiser ? () => event.open({ kind: "game", id: game.id }) : undefined}
                />
              ))}
              {byes.length > 0 && <p>{words.byes(byes.map(({ team }) => teamName(view, team)))}</p>}
            </Fragment>
          );
        },
      )}
    </>
  );
}

export function OnIce({ event, view }: EventProps): VNode {
  const games = gamesToWatch(view, event.following.sheets.value);
  if (games.length === 0) return <p>{words.noGames}</p>;
  return (
    <>
      {games.map((game) => (
        <GameRow key={game.id} event={event} view={view} game={game} />
      ))}
    </>
  );
}
