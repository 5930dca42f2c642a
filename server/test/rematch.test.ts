import assert from "node:assert/strict";
import { joinAs, ratedMatch } from "./support/accounts.ts";
import { useSqlite } from "./support/databases.ts";
import { DRAW, freshCode, secret } from "./support/players.ts";
import { useServer } from "./support/rooms.ts";
import { until } from "./support/wait.ts";

const tell = ({ room, state }, type, more) => room.send(type, { matchId: state.matchId, ...more });

describe("a rematch", () => {
  const server = useServer(async () => ({ DATABASE_URL: (await useSqlite().fresh()).url }));
  const restart = (code) => server.room(code).disconnect(4001);
  const enter = (code, name, more) => server.join({ code, device: secret(name), ...more });

  /** Team 2 has won by one point. */
  async function finished() {
    const code = freshCode();
    const settings = { ends: 1, position: { hammer: 2, thrown: 15, stones: [] } };
    const one = await enter(code, "one", { seat: "team1", settings });
    const two = await enter(code, "two", { seat: "team2" });
    await two.play(DRAW);
    await until(() => one.state.phase === "over");
    return { code, one, two, matchId: one.state.matchId };
  }

  it("that one team has asked for is still asked for after a restart", async () => {
    const { code, one, matchId } = await finished();
    tell(one, "rematch");
    await until(() => one.state.teams[0].wantsRematch);
    await restart(code);

    await enter(code, "one");
    const two = await enter(code, "two");
    const wanted = () => two.state.teams.map((team) => team.wantsRematch);
    assert.deepEqual([two.state.matchId, wanted()], [matchId, [true, false]]);
    tell(two, "rematch");
    await until(() => two.state.matchId !== matchId);
    assert.deepEqual(wanted(), [false, false]);
  });

  it("carries the result of the match before, also after a restart", async () => {
    const { code, one, two, matchId } = await finished();
    assert.equal(one.state.previous, undefined);
    for (const player of [one, two]) tell(player, "rematch");
    await until(() => one.state.matchId !== matchId);
    const previous = one.state.previous.toJSON();
    assert.deepEqual(
      [previous.matchId, previous.winner, previous.finish, previous.scoreboard],
      [matchId, 2, "played", [{ team1: 0, team2: 1 }]],
    );
    await restart(code);
    assert.deepEqual((await enter(code, "one")).state.previous.toJSON(), previous);
  });

  it("of a rated match does not start on an old request, when its player looks in alone", async () => {
    const { code, matchId, ann, one, two } = await ratedMatch(server.url);
    tell(two, "concede", { team: 2 });
    await until(() => one.state.phase === "over");
    tell(one, "rematch");
    await until(() => two.state.teams[0].wantsRematch);
    one.drop();
    await until(() => [...two.state.players.values()].some(({ connected }) => !connected));
    two.drop();

    const { state } = await joinAs(server.url, ann, { code });
    await until(() => !state.teams[0].wantsRematch);
    assert.deepEqual([state.matchId, await server.store.rematches.askedBy(matchId)], [matchId, []]);
  });

  it("carries the change of rating, which the outline has too", async () => {
    const { code, matchId, bob, one, two } = await ratedMatch(server.url);
    tell(two, "concede", { team: 2 });
    await until(() => one.state.ratingChange === 16);
    two.drop();
    tell(one, "rematch");
    await until(() => one.state.previous?.ratingChange === 16);
    assert.equal(one.state.ratingChange, 0);
    await restart(code);
    assert.equal((await joinAs(server.url, bob, { code })).state.previous.ratingChange, 16);
    assert.equal((await server.json(`/api/matches/${matchId}/outline`)).ratingChange, 16);
  });
});
