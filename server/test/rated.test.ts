import assert from "node:assert/strict";
import { Superseded } from "../../shared/engine/storage.ts";
import { claim, joinAs, PASSWORD, post, ratedMatch, standing } from "./support/accounts.ts";
import { useSqlite } from "./support/databases.ts";
import { call, DRAW, freshCode } from "./support/players.ts";
import { useServer } from "./support/rooms.ts";
import { until, untilServed } from "./support/wait.ts";

const refusal = async (player, type, message) => (await player.refusalOf(type, message)).message;
const remedy = ({ room, state }, choice) => room.send("remedy", { matchId: state.matchId, choice });

describe("a rated match", () => {
  const server = useServer(async () => ({ DATABASE_URL: (await useSqlite().fresh()).url }));
  const ratings = (...accounts) =>
    Promise.all(accounts.map(async (account) => (await standing(server.url, account)).rating));

  const { pass } = server;

  /** A match in which Team 2 has been gone for a minute. */
  async function kept() {
    const match = await ratedMatch(server.url);
    match.two.drop();
    await until(() => match.one.state.phase === "paused");
    pass(match.code, 60);
    await until(() => match.one.state.pause.choices.length === 3);
    return match;
  }

  it("has world rules, small misses, the 15 weights, and two signed-in players whose seats are locked", async () => {
    const { code, matchId, ann, one, lead } = await ratedMatch(server.url);
    const { rules, delivery } = one.state.settings;
    assert.deepEqual([rules, delivery, one.state.teams[0].name], ["world", "pro", ann.name]);
    assert.match(await refusal(lead, "throw", { shot: 0, ...DRAW, speed: 2.4 }), /15 weights/);
    assert.match(await refusal(one, "sit", { seat: "watch" }), /locked/);
    assert.match(await refusal(one, "configure", { ends: 1 }), /fixed/);

    for (const watcher of [
      await server.join({ code, name: ann.name }),
      await joinAs(server.url, await claim(server.url), { code }),
    ]) {
      for (const [type, message] of [
        ["sit", { seat: lead.me.seat }],
        ["throw", { shot: 0, ...DRAW }],
        ["concede", { matchId, team: 1 }],
      ]) {
        assert.equal((await watcher.refusalOf(type, message)).reason, "notYourTurn", type);
      }
    }
    assert.equal((await joinAs(server.url, ann, { code })).me.seat, "team1");
    await lead.play();
  });

  it("does not start without its second player, or with settings that it cannot have", async () => {
    const code = freshCode();
    const host = await joinAs(server.url, await claim(server.url), {
      code,
      seat: "team1",
      settings: { rated: true },
    });
    assert.match(await refusal(host, "throw", { shot: 0, ...DRAW }), /both players/);
    assert.match(await refusal(host, "sit", { seat: "both" }), /two players/);
    assert.match(await refusal(host, "configure", { rated: false }), /when its room is made/);
    const forger = await server.join({ code, account: { id: "x", name: "X" } });
    assert.match(await refusal(forger, "sit", { seat: "team2" }), /Sign in/);
    for (const settings of [
      { rules: "classic" },
      { computer: { team: 2, level: "club" } },
      { position: { hammer: 1, thrown: 0, stones: [] } },
    ]) {
      await assert.rejects(
        server.join({ code: freshCode(), settings: { rated: true, ...settings } }),
        /A rated match has/,
      );
    }
  });

  it("is a player's only one until it ends, and is rated again after a rematch", async () => {
    const { code, ann, bob, one, two, lead, hammer } = await ratedMatch(server.url, { ends: 1 });
    const elsewhere = await joinAs(server.url, ann, {
      code: freshCode(),
      settings: { rated: true },
    });
    assert.match(await refusal(elsewhere, "sit", { seat: "team1" }), new RegExp(code));
    assert.equal(
      (await post(server.url, "delete", { name: ann.name, password: PASSWORD })).status,
      409,
    );

    for (let shot = 0; shot < 16; shot++) {
      const player = shot % 2 ? hammer : lead;
      await until(() => player.state.shot === shot);
      await player.play(shot === 15 ? DRAW : call("peel", 2.3));
    }
    await until(() => one.state.ratingChange === 16);
    assert.deepEqual(await ratings(ann, bob), hammer === one ? [1516, 1484] : [1484, 1516]);

    const { matchId } = one.state;
    for (const { room } of [one, two]) room.send("rematch", { matchId });
    await until(() => one.state.matchId !== matchId && one.state.locked);
    hammer.room.send("concede", { matchId: one.state.matchId, team: hammer === one ? 1 : 2 });
    await until(() => one.state.ratingChange === 17);
    await elsewhere.sit("team1");
  });

  it("pauses when a player drops, and goes on when they are back in time", async () => {
    const { code, matchId, bob, one, two, lead } = await ratedMatch(server.url);
    two.drop();
    await until(() => one.state.phase === "paused");
    assert.match(await refusal(one, "throw", { shot: 0, ...DRAW }), /paused/);
    pass(code, 50);
    assert.match(await refusal(one, "remedy", { matchId, choice: "win" }), /not a choice/);
    const back = await joinAs(server.url, bob, { code });
    await until(() => one.state.phase === "aiming" && !one.state.pause);
    await (lead === one ? one : back).play();
  });

  it("lets the one who stayed take the win after a minute", async () => {
    const { code, matchId, ann, bob, one } = await kept();
    assert.match(
      await refusal(await server.join({ code }), "remedy", { matchId, choice: "void" }),
      /player who is waiting/,
    );
    remedy(one, "win");
    await until(() => one.state.ratingChange > 0);
    assert.deepEqual(
      [one.state.phase, one.state.winner, one.state.finish, await ratings(ann, bob)],
      ["over", 1, "forfeited", [1516, 1484]],
    );
    assert.deepEqual([one.state.lapse, one.state.lapseTeam], ["away", 2]);
  });

  it("or wait another minute, and then void it", async () => {
    const { code, ann, bob, one } = await kept();
    remedy(one, "wait");
    await until(() => one.state.pause.seconds > 50 && one.state.pause.choices.length === 0);
    pass(code, 60);
    await until(() => one.state.pause.choices.length === 3);
    remedy(one, "void");
    await until(() => one.state.phase === "over");
    assert.deepEqual(
      [one.state.winner, one.state.finish, await ratings(ann, bob)],
      [0, "void", [1500, 1500]],
    );
    await until(async () =>
      (await server.store.ratings.engagements()).every((each) => each.code !== code),
    );
  });

  it("cannot be stalled by coming and going", async () => {
    const { code, bob, one } = await kept();
    const back = await joinAs(server.url, bob, { code });
    await until(() => one.state.phase === "aiming");
    back.drop();
    await until(() => one.state.pause?.choices.length === 3);
  });

  it("leaves no timer behind in a room that is told to reload once it has closed", async () => {
    const { code } = await ratedMatch(server.url);
    const room = server.room(code);
    await room.disconnect();
    room.fail(new Superseded());
    assert.equal(room["_simulationInterval"], undefined);
  });

  it("does not seat a player who had gone in a rematch", async () => {
    const { code, matchId, bob, one } = await kept();
    remedy(one, "win");
    await until(() => one.state.phase === "over");
    one.room.send("rematch", { matchId });
    await until(() => one.state.matchId !== matchId);
    const back = await joinAs(server.url, bob, { code });
    assert.deepEqual([back.me.seat, back.state.locked], ["watch", false]);
  });

  it("takes no move from a socket whose player has signed out", async () => {
    const { matchId, ann, one } = await ratedMatch(server.url);
    await post(server.url, "sign-out", {}, ann.token);
    assert.match(await refusal(one, "concede", { matchId, team: 1 }), /signed out/);
  });

  it("is void if both are gone", async () => {
    const { code, matchId, one, two } = await ratedMatch(server.url);
    for (const player of [one, two]) player.drop();
    await until(() => server.room(code).clients.length === 0);
    pass(code, 61);
    await untilServed(
      async () => (await server.json(`/api/matches/${matchId}/outline`)).finish === "void",
    );
    assert.equal((await server.json(`/api/matches/${matchId}/outline`)).lapse, "bothAway");
  });

  it("treats five minutes without a throw the same way, though the throw may still come", async () => {
    const { code, lead, hammer } = await ratedMatch(server.url);
    pass(code, 301);
    await until(() => hammer.state.pause?.choices.length === 3);
    await lead.play();
    await until(() => !lead.state.pause);
    pass(code, 301);
    await until(() => lead.state.pause?.choices.length === 3);
    remedy(lead, "win");
    await until(() => `team${lead.state.winner}` === lead.me.seat);
    assert.equal(lead.state.lapse, "slow");
  });

  it("forfeits nobody when the room has to be loaded again, as after a restart", async () => {
    const { code, matchId, ann, bob, lead } = await ratedMatch(server.url);
    await lead.play();
    await server.room(code).disconnect(4001);
    const one = await joinAs(server.url, ann, { code });
    await until(() => one.state.phase === "paused");
    pass(code, 600);
    await until(() => one.state.pause.seconds === 0);
    assert.deepEqual([...one.state.pause.choices], ["wait", "void"]);
    assert.match(await refusal(one, "remedy", { matchId, choice: "win" }), /not a choice/);

    const two = await joinAs(server.url, bob, { code });
    await until(() => one.state.phase === "aiming");
    assert.deepEqual([two.me.seat, two.state.shot, two.state.matchId], ["team2", 1, matchId]);
  });

  it("tells a host's closing of the room from a restart", async () => {
    const { code, ann } = await ratedMatch(server.url);
    const closedBy = async (closeCode) => {
      await server.room(code).disconnect(closeCode);
      const { state } = await joinAs(server.url, ann, { code });
      return (await until(() => state.pause)).closedBy;
    };
    assert.equal(await closedBy(undefined), "host");
    await until(async () =>
      (await server.store.ratings.engagements()).every(
        (each) => each.code !== code || !each.closed_by_host,
      ),
    );
    assert.equal(await closedBy(4001), "server");
  });

  it("is void if, after a restart, a player waits a minute and starts another instead", async () => {
    const { code, matchId, ann } = await ratedMatch(server.url);
    await server.room(code).disconnect(4001);
    const elsewhere = await joinAs(server.url, ann, {
      code: freshCode(),
      settings: { rated: true },
    });
    assert.match(await refusal(elsewhere, "sit", { seat: "team1" }), new RegExp(code));
    await server.store.ratings.markMissing(matchId, Date.now() - 61_000);
    await elsewhere.sit("team1");
    assert.equal((await server.json(`/api/matches/${matchId}/outline`)).finish, "void");
  });
});
