import { join, secret } from "./players.ts";
import { answerTo } from "./released.ts";
import { until } from "./wait.ts";

/** A rink, as its keeper's page asks for it. Set its `url` to go on at another server. */
export async function makeRink(url, name) {
  const { id, key } = (await answerTo(url, { path: "api/rinks", body: { name } })).body;
  const rink = {
    id,
    key,
    url,
    ask: (what = "", body = undefined, token = key) =>
      answerTo(rink.url, { path: `api/rinks/${id}${what}`, body, token }),
    look: async (what) => (await rink.ask(what)).body,
    begin: async (mode, friendly) => (await rink.ask("/games", { mode, friendly })).body,
    /** Once its aftermath is stored. */
    settled: () =>
      until(
        async () => ((view) => view.game === null && view)(await rink.look()),
        "the aftermath",
        50_000,
      ),
    /** Begins a game to play, and takes the seat. */
    async sit() {
      const game = await rink.begin("play");
      return Object.assign(
        await join(rink.url, { code: game.code, pass: key, device: secret(id) }),
        game,
      );
    },
    /** The quickest game that there is. */
    async concede() {
      const keeper = await rink.sit();
      await until(() => keeper.state.phase === "aiming" && keeper.state.turnTeam === 1);
      keeper.room.send("concede", { matchId: keeper.matchId, team: 1 });
      return rink.settled();
    },
  };
  return rink;
}

/** Sets every rating of a stored rink's curlers. */
export async function rateRink(database, id, rating) {
  const [{ body }] = await database.query(`select body from rinks where id = '${id}'`);
  const rink = JSON.parse(body);
  for (const { ratings } of rink.curlers)
    for (const name of Object.keys(ratings)) ratings[name] = rating;
  await database.query(
    `update rinks set body = '${JSON.stringify(rink).replaceAll("'", "''")}' where id = '${id}'`,
  );
}
