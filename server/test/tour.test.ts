import assert from "node:assert/strict";
import { watch } from "../../loadtest/benchmarks/tour/games.ts";
import { claim, joinAs, PASSWORD, post } from "./support/accounts.ts";
import { onBothDatabases, useSqlite } from "./support/databases.ts";
import { DRAW, join, secret } from "./support/players.ts";
import { useHoglines } from "./support/process.ts";
import { answerTo } from "./support/released.ts";
import { makeRink, rateRink } from "./support/rinks.ts";
import { useServers } from "./support/rooms.ts";
import { until } from "./support/wait.ts";

const DAY = 86_400;
const codeOf = ({ status, body }) => [status, body.problem?.code];
const ownTurn = ({ state }) => until(() => state.phase === "aiming" && state.turnTeam === 1);
const idsOf = (curlers) => curlers.map(({ id }) => id);

onBothDatabases("a rink", (databases) => {
  const [start, spawn] = [useServers(), useHoglines()];

  it("has one game of two that are asked for at once, one aftermath, and one of two signings", async () => {
    const database = await databases.fresh();
    const server = await start({ DATABASE_URL: database.url });
    const name = "<b>=1+1 'é' 🥌";
    let rink, before, open;
    // Even the best rink loses now and then.
    do {
      rink = await makeRink(server.url, ` ${name} `);
      await rateRink(database, rink.id, 99);
      before = await rink.look();
      const asked = await Promise.all([0, 1].map(() => rink.ask("/games", { mode: "watch" })));
      assert.deepEqual(asked.map(codeOf).toSorted(), [
        [200, undefined],
        [409, "gameOpen"],
      ]);
      open = await rink.settled();
    } while (open.losses > 0);
    assert.deepEqual(
      [open.name, open.wins, open.curlers.length, open.draft.length],
      [name, 1, 4, 2],
    );
    assert.deepEqual(codeOf(await rink.ask("/games", { mode: "play" })), [409, "draftOpen"]);

    await database.query(`insert into endings values ('${open.last.matchId}', 0)`);
    await server.tidy();
    assert.deepEqual(await rink.look(), open);
    const signings = await Promise.all(
      open.draft.map(({ id }) => rink.ask("/draft", { curler: id })),
    );
    assert.deepEqual(signings.map(({ status }) => status).toSorted(), [200, 409]);
    assert.equal((await rink.look()).curlers.length, 5);
    assert.equal((await rink.look("/games")).games.length, 1);
    const { rinks } = await server.json("api/tour/week");
    assert.deepEqual(
      rinks.map((each) => [each.id, each.name, each.points]),
      [[rink.id, name, open.last.rival.strength]],
    );

    const record = await server.json(`api/matches/${open.last.matchId}`);
    assert.deepEqual(idsOf(record.tour.rinks[1].curlers), idsOf(before.curlers));
    const alone = watch(record.tour, record.seed, record.hammer).record;
    assert.deepEqual(record.actions, JSON.parse(JSON.stringify(alone.actions)));
  });

  it("counts a watched game once, though its server is killed and two others both take it up", async () => {
    const { url: DATABASE_URL } = await databases.fresh();
    const killed = await spawn({ DATABASE_URL });
    const rink = await makeRink(killed.url);
    const { matchId } = await rink.begin("watch");
    await killed.stop();
    const servers = await Promise.all([spawn({ DATABASE_URL }), start({ DATABASE_URL })]);
    await Promise.all(servers.map((server) => server.get(`api/rinks/${rink.id}`)));
    rink.url = servers[1].url;
    const { wins, losses, last } = await rink.settled();
    assert.deepEqual([wins + losses, last.matchId], [1, matchId]);
    assert.equal((await rink.look("/games")).games.length, 1);
    assert.equal(
      (await servers[0].json(`api/matches/${matchId}/outline`)).winner,
      last.won ? 1 : 2,
    );
  });

  it("is met as a copy once it has played, hears how that fared, and is not changed by it", async () => {
    const database = await databases.fresh();
    const server = await start({ DATABASE_URL: database.url });
    const [played, idle] = [
      await makeRink(server.url, "Played"),
      await makeRink(server.url, "Idle"),
    ];
    const before = await played.concede();
    let rink;
    // It is one of seven in each new draw.
    do rink = await makeRink(server.url);
    while (!(await rink.look()).season.rival.id);
    assert.deepEqual(
      (await rink.look()).season.field.flatMap(({ id }) => id ?? []),
      [played.id],
    );

    const { last } = await rink.concede();
    const news = await played.look("/news");
    assert.deepEqual([news.wins, news.losses, news.games[0].against.id], [1, 0, rink.id]);
    assert.equal(news.games[0].farewell.id, last.theirFarewell.id);
    assert.equal((await played.look(`/news?since=${news.games[0].finishedAt}`)).wins, 0);
    assert.deepEqual(await played.look(), before);

    server.jump(400 * DAY);
    await server.tidy();
    assert.deepEqual(codeOf(await idle.ask()), [404, "noSuchRink"]);
    assert.equal((await played.look("/games")).games.length, 1);
  });
});

describe("a game on the Tour", () => {
  const start = useServers();

  it("seats its keeper and those who are invited, and lets only the keeper give it up", async () => {
    const server = await start();
    const rink = await makeRink(server.url);
    const keeper = await rink.sit();
    const { code, matchId } = keeper;
    const { pass } = await rink.look("/invitation");
    const other = await makeRink(server.url);
    await other.begin("play");
    const passes = [pass, undefined, other.key, (await other.look("/invitation")).pass];
    const [friend, ...strangers] = await Promise.all(
      passes.map((each, at) => server.join({ code, pass: each, device: secret(at) })),
    );
    assert.deepEqual(
      [keeper, friend, ...strangers].map(({ me }) => me.seat),
      ["team1", "team1", "watch", "watch", "watch"],
    );
    await ownTurn(friend);
    const refusals = [
      [strangers[0], "sit", { seat: "team1" }, "tourSeats"],
      [keeper, "sit", { seat: "team2" }, "tourSeats"],
      [keeper, "configure", { ends: 1 }, "fixedByTour"],
      [friend, "badge", { team: 1, crest: "" }, "fixedByTour"],
      [friend, "concede", { matchId, team: 1 }, "keeperOnly"],
    ];
    for (const [who, type, message, problem] of refusals)
      assert.equal((await who.refusalOf(type, message)).problem.code, problem);

    keeper.room.send("concede", { matchId, team: 1 });
    const { losses, curlers, last } = await rink.settled();
    assert.deepEqual(
      [losses, curlers.length, last.offer.map(({ rarity }) => rarity)],
      [1, 5, ["common"]],
    );
    assert.equal((await keeper.refusalOf("rematch", { matchId })).problem.code, "noRematch");
  });

  it("is thrown and swept by the curlers, and can be handed to the skip", async () => {
    const server = await start({ TIME_SCALE: "20" });
    const rink = await makeRink(server.url);
    const names = (await rink.look()).curlers.map(({ name }) => name.split(" ")[0]);
    const keeper = await rink.sit();
    await ownTurn(keeper);
    const { shot } = keeper.state;
    assert.equal(keeper.state.tour.thrower.place, 0);
    keeper.release({ ...DRAW, miss: { speed: 0, line: 0 } });
    await keeper.sweep();
    await rink.ask("/hand-over", {});
    const { last } = await rink.settled();
    assert.ok(last.watchedFrom > shot && !last.played);

    const { actions } = await server.json(`api/matches/${keeper.matchId}`);
    const [thrown, swept] = actions.filter((action) => action.shot === shot);
    assert.deepEqual([thrown.by, thrown.miss.speed !== 0], [names[0], true]);
    assert.deepEqual(
      swept.sweepers.map(({ name }) => name).toSorted(),
      names.slice(1, 3).toSorted(),
    );
    await until(() => !server.room(keeper.code));
    assert.equal((await join(server.url, { code: keeper.code })).state.phase, "over");
  });

  it("is finished by the skip once it has been left for a day, and no sooner", async () => {
    const server = await start({ DATABASE_URL: (await useSqlite().fresh()).url });
    const rink = await makeRink(server.url);
    const game = await rink.begin("play");
    server.jump(DAY - 600);
    assert.deepEqual((await rink.look()).game, game);
    server.jump(1200);
    assert.equal((await rink.settled()).last.matchId, game.matchId);
  });

  it("does not count, and frees the rink, if its match has been lost", async () => {
    const database = await useSqlite().fresh();
    const rink = await makeRink((await start({ DATABASE_URL: database.url })).url);
    const before = await rink.look();
    await rink.begin("play");
    await database.query("update matches set header = '{}'");
    assert.deepEqual(await rink.settled(), before);
  });

  it("is refused for watching when none is in hand, but never for playing or as a friendly", async () => {
    const database = await useSqlite().fresh();
    const server = await start({ DATABASE_URL: database.url });
    const [rink, friend] = [await makeRink(server.url), await makeRink(server.url)];
    await database.query(
      `update rinks set body = json_set(body, '$.watches', json('{"left":0,"at":${Date.now()}}'))`,
    );
    assert.deepEqual(codeOf(await rink.ask("/games", { mode: "watch" })), [429, "noWatches"]);
    const before = await rink.look();
    await rink.begin("watch", friend.id);
    const { last, ...rest } = await rink.settled();
    assert.deepEqual([rest, last.rival.id], [before, friend.id]);
    assert.equal((await rink.concede()).losses, 1);
  });
});

describe("keeping a rink", () => {
  const start = useServers();

  it("can be left to an account, whose token then does for the key, until the account goes", async () => {
    const server = await start();
    const [rink, account, other] = [
      await makeRink(server.url, "Otters"),
      await claim(server.url),
      await claim(server.url),
    ];
    assert.deepEqual(codeOf(await rink.ask("/claim", { key: "wrong" }, other.token)), [
      401,
      "needsRinkKey",
    ]);
    await rink.ask("/claim", { key: rink.key }, account.token);
    const held = await answerTo(server.url, { path: "api/rinks", token: account.token });
    assert.deepEqual(held.body.rinks, [{ id: rink.id, name: "Otters" }]);
    assert.equal((await rink.ask("/games", { mode: "play" }, other.token)).status, 401);
    const { code } = (await rink.ask("/games", { mode: "play" }, account.token)).body;
    const seats = await Promise.all(
      [account, other].map(async (who) => (await joinAs(server.url, who, { code })).me.seat),
    );
    assert.deepEqual(seats, ["team1", "watch"]);
    assert.deepEqual(codeOf(await rink.ask("/claim", { key: rink.key }, other.token)), [
      409,
      "rinkHeld",
    ]);
    await post(server.url, "delete", { name: account.name, password: PASSWORD }, account.token);
    assert.equal((await rink.look()).own.claimed, false);
  });

  it("shows others no secret, and names what is wrong with a request", async () => {
    const server = await start();
    const rink = await makeRink(server.url);
    assert.doesNotMatch(
      JSON.stringify(await server.json(`api/rinks/${rink.id}`)),
      /"(seed|own|key|rivals)"/,
    );
    const wrong = [
      ["/kit", { name: " " }, /Give the rink a name/],
      ["/kit", { name: "x".repeat(25) }, /at most 24/],
      ["/kit", { colour: "red" }, /colour must be/],
      ["/order", { curlers: "abc" }, /five ids/],
      ["/order", { curlers: [1, 2, 3, 4, 5] }, /five curlers once/],
      ["/games", { mode: "skip" }, /play, watch/],
      ["/games", { mode: "play", friendly: "\u0000" }, /no such rink/],
      ["/draft", { curler: "a" }, /not on offer/],
      ["/hand-over", {}, /not in a game/],
      ["/games?before=x", undefined, /whole number/],
    ];
    const before = await rink.look();
    for (const [what, body, message] of wrong)
      assert.match((await rink.ask(what, body)).body.error, message);
    assert.deepEqual(await rink.look(), before);
  });

  it("brings night ice's points, by the server's clock, into the next game", async () => {
    const server = await start({ CLOCK_START: "2026-03-02T00:00:00Z" });
    const rink = await makeRink(server.url);
    const { curlers } = (await rink.ask("/night", { on: true })).body;
    server.jump(DAY / 2);
    const { own, curlers: shown } = await rink.look();
    assert.deepEqual([own.night.minutes, own.night.full], [480, true]);
    const { matchId } = await rink.begin("play");
    const { tour } = await server.json(`api/matches/${matchId}`);
    for (const { curler, rating } of own.night.gains)
      curlers.find(({ id }) => id === curler).ratings[rating]++;
    for (const each of [shown, tour.rinks[1].curlers])
      assert.deepEqual(
        each.map(({ ratings }) => ratings),
        curlers.map(({ ratings }) => ratings),
      );
  });
});
