/** What a change does to an event. It is found by comparing the two, so nothing can be left out. */
import type { Bonspiel, Bye, Game } from "../../shared/bonspiel/bonspiel.ts";
import { hasTable } from "../../shared/bonspiel/plan.ts";
import type { Slot } from "../../shared/bonspiel/slots.ts";
import type { Consequences, EventGame, EventView } from "../../shared/protocol/events.ts";
import { shortHashOf } from "../process/secrets.ts";
import { viewOf } from "./view.ts";

/** The `items` that are not among the `others`. */
function onlyIn<Item>(
  items: readonly Item[],
  others: readonly Item[],
  key: (item: Item) => string,
) {
  const keys = new Set(others.map(key));
  return items.filter((item) => !keys.has(key(item)));
}

const idOf = ({ id }: { id: string }): string => id;
const outcomeOf = ({ id, winner, result }: EventGame): string =>
  JSON.stringify([id, winner, result]);
const byeOf = ({ round, team }: Bye): string => `${round} ${team}`;
const playersIn = ({ teams }: EventView) => teams.flatMap(({ players }) => players);
const withdrawnIn = ({ teams }: EventView) => teams.filter(({ withdrawn }) => withdrawn);
const hasPlayoff = (view: EventView): boolean => hasTable(view) && view.bracket.length > 0;

function placesChanged(before: EventView, after: EventView): Consequences["places"] {
  const was = new Map(before.standings.map((row) => [row.team, row]));
  return after.standings.flatMap(({ team, rank, provisional }) => {
    const old = was.get(team)!;
    const [from, to] = [old.provisional ? null : old.rank, provisional ? null : rank];
    return from === to ? [] : [{ team, from, to }];
  });
}

function rowsChanged(before: EventView, after: EventView): Consequences["rows"] {
  const was = new Map(before.standings.map(({ team, row }) => [team, row]));
  const playedOff = hasPlayoff(after) && (before.winner ?? after.winner) !== null;
  const apart = playedOff || after.format === "pools";
  return after.standings.flatMap(({ team, row }) =>
    apart && row !== was.get(team) ? [{ team, from: was.get(team)!, to: row! }] : [],
  );
}

const walkoversIn = (view: EventView): Slot[] =>
  view.bracket.filter(
    ({ bye, teams }) =>
      !bye && teams.includes(null) && withdrawnIn(view).some(({ id }) => teams.includes(id)),
  );

/** `stands` are the games that the change would have drawn again, had they not begun. */
export function consequencesOf(
  from: Bonspiel,
  to: Bonspiel,
  stands: readonly Game[] = [],
): Consequences {
  const [before, after] = [viewOf(from), viewOf(to)];
  const was = new Map(before.games.map((game) => [game.id, game]));
  const kept = after.games.filter(({ id }) => was.has(id));
  const inPlay = before.phase !== "entry";
  const found = {
    decided: onlyIn(kept, before.games, outcomeOf),
    redrawn: onlyIn(before.games, after.games, idOf),
    drawn: onlyIn(after.games, before.games, idOf),
    restarted: kept.filter(({ id, matchId }) => matchId !== was.get(id)!.matchId),
    stands: kept.filter(({ id }) => stands.some((game) => game.id === id)),
    newByes: onlyIn(after.byes, before.byes, byeOf),
    lostByes: onlyIn(before.byes, after.byes, byeOf),
    cancelsPlayoff: hasPlayoff(before) && !hasPlayoff(after),
    restoresPlayoff: inPlay && !hasPlayoff(before) && hasPlayoff(after),
    champion: before.winner === after.winner ? null : { from: before.winner, to: after.winner },
    places: inPlay ? placesChanged(before, after) : [],
    rows: inPlay ? rowsChanged(before, after) : [],
    walkovers: onlyIn(walkoversIn(after), walkoversIn(before), ({ slot }) => slot),
    withdrawn: onlyIn(withdrawnIn(after), withdrawnIn(before), idOf).map(idOf),
    removedTeams: onlyIn(before.teams, after.teams, idOf).map(idOf),
    removedPlayers: onlyIn(playersIn(before), playersIn(after), idOf).map(idOf),
    closesEntry: after.closed && !before.closed,
  };
  // The digest leaves out a game's score and room, which may change meanwhile and are not in a confirmation.
  const said = JSON.stringify(found, (_, value: Partial<EventGame> | null) =>
    value?.teams ? [value.round, value.teams, value.winner] : value,
  );
  return { ...found, digest: shortHashOf(said) };
}
