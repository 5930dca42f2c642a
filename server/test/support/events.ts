import assert from "node:assert/strict";
import { AWAY, join } from "./players.ts";
import { until } from "./wait.ts";

/** One end of four stones, settled by a draw if it is blank. */
export const SHORT = { ends: 1, stones: 4, tiebreak: "draw" };

export async function post(url, path, body, key) {
  const response = await fetch(new URL(`api/events${path}`, url), {
    method: "POST",
    headers: { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) },
    body: JSON.stringify(body),
  });
  return { status: response.status, ...(await response.json()) };
}

/** An event with these `teams`: a number, or names and `{ name, computer }`s. `url` may be changed. */
export async function makeEvent(url, { teams = 4, ...plan } = {}) {
  const made = await post(url, "", {
    name: "Friday",
    format: "knockout",
    settings: SHORT,
    ...plan,
  });
  assert.equal(made.status, 200, made.error);
  const event = {
    url,
    id: made.id,
    key: made.key,
    passes: {},
    post: (path, body, key) => post(event.url, `/${made.id}${path}`, body, key),
    async organise(path, body) {
      const answer = await event.post(path, body, made.key);
      assert.equal(answer.status, 200, answer.error);
      return answer;
    },
    get: (path = "", init) => fetch(new URL(`api/events/${made.id}${path}`, event.url), init),
    view: async () => (await event.get()).json(),
    open: async () => (await event.view()).games.filter(({ code, result }) => code && !result),
    /** The game once it has a result. */
    over: ({ id }) =>
      until(async () => (await event.view()).games.find((game) => game.id === id && game.result)),
    seat: ({ code, teams: both }, side, more) =>
      join(event.url, { code, pass: event.passes[both[side]], ...more }),
    seats: (game) => Promise.all([0, 1].map((side) => event.seat(game, side))),
    async start() {
      await event.organise("/start");
      return event.open();
    },
  };
  const entries = Array.isArray(teams)
    ? teams
    : Array.from({ length: teams }, (_, at) => `Rink ${at + 1}`);
  for (const entry of entries) {
    const { team, pass } = await event.organise("/teams", entry.name ? entry : { name: entry });
    event.passes[team] = pass;
  }
  return event;
}

export const concede = ({ room, state, me }) =>
  room.send("concede", { matchId: state.matchId, team: Number(me.seat.at(-1)) });

/** Whichever of the two players is on turn throws. */
export async function playTurn(players, shot = AWAY) {
  const latest = Math.max(...players.map(({ state }) => state.shot));
  await until(() => players.every(({ state }) => state.shot === latest));
  await players[players[0].state.turnTeam - 1].play(shot);
  await until(() => players.every(({ state }) => state.shot > latest));
}
