/** The notifications that a change to an event sets off. */
import { type Bonspiel, type Game, isOpen, teamIn } from "../../shared/bonspiel/bonspiel.ts";
import { FORFEIT_MS } from "../../shared/protocol/events.ts";
import type { Tidings } from "../../shared/protocol/push.ts";
import { A_MOMENT, type News } from "../push/notifier.ts";
import { forfeits, openOnlyIn } from "./games.ts";
import { REMINDERS } from "./league.ts";

/**
 * The ms allowed for an open page to take its player to the game, who then needs no notification. It is
 * longer for a player who is looking at the result of their last game.
 */
const TO_ARRIVE = { waiting: 4000, justFinished: 13_000 } as const;

const stampOf = ({ venue, due }: Game, kind: Tidings["kind"]): string =>
  [venue!.matchId, kind, due].filter(Boolean).join(" ");

const about = (event: Bonspiel, { teams }: Game): Omit<Tidings, "kind"> => ({
  name: event.name,
  end: 0,
  teams: teams.map((id) => ({ name: teamIn(event, id).name, total: 0 })),
});

const playersOfGame = ({ players }: Bonspiel, { teams }: Game) =>
  players.filter(({ team }) => teams.includes(team));

function callsIn(event: Bonspiel, before: Bonspiel): News[] {
  const finished = new Set(openOnlyIn(before, event).flatMap(({ teams }) => teams));
  const lasts = forfeits(event) ? FORFEIT_MS : undefined;
  return openOnlyIn(event, before).map((game) => ({
    code: game.venue!.code,
    stamp: stampOf(game, "called"),
    tidings: { kind: "called", lasts, ...about(event, game) },
    audience: new Map(
      playersOfGame(event, game).map(({ device, team }) => [
        device,
        TO_ARRIVE[finished.has(team) ? "justFinished" : "waiting"],
      ]),
    ),
  }));
}

/** Players hear of a fixture the day before. Organisers hear of those that were not played, in one notice. */
function remindersIn(event: Bonspiel, before: Bonspiel): News[] {
  const was = new Map(before.games.map(({ id, reminded }) => [id, reminded]));
  const newly = (kind: Game["reminded"]): Game[] =>
    event.games.filter(({ id, reminded }) => reminded === kind && was.get(id) !== kind);
  const reminder = (
    game: Game,
    kind: "soon" | "overdue",
    people: readonly { device: string }[],
  ): News => ({
    code: kind === "soon" ? game.venue!.code : event.id,
    stamp: stampOf(game, kind),
    tidings: {
      kind,
      event: event.id,
      due: game.due,
      zone: event.schedule!.zone,
      lasts: kind === "soon" ? Date.parse(game.due!) + REMINDERS.overdue - Date.now() : undefined,
      ...about(event, game),
    },
    audience: new Map(people.map(({ device }) => [device, A_MOMENT])),
  });
  return [
    ...newly("soon").map((game) => reminder(game, "soon", playersOfGame(event, game))),
    ...newly("overdue")
      .slice(0, 1)
      .map((game) => reminder(game, "overdue", event.organisers ?? [])),
  ];
}

/** The news that a change sets off. A league's games are open all season, so it has reminders, not calls. */
export const newsIn = (event: Bonspiel, before: Bonspiel): News[] =>
  (event.schedule ? remindersIn : callsIn)(event, before);

const stampsIn = ({ games }: Bonspiel): string[] =>
  games.filter(isOpen).map((game) => stampOf(game, game.due ? "soon" : "called"));

/** The stamps of the news that has stopped being true. */
export function staleIn(event: Bonspiel, before: Bonspiel): string[] {
  const standing = new Set(stampsIn(event));
  return stampsIn(before).filter((stamp) => !standing.has(stamp));
}
