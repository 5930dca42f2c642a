/** Nobody is put into a rated match that they do not see begin, or that is not the one they asked for. */
import assert from "node:assert/strict";
import { claim, joinAs, PASSWORD, post, ratedMatch } from "./support/accounts.ts";
import { freshCode } from "./support/players.ts";
import { startRelay } from "./support/relay.ts";
import { answerTo } from "./support/released.ts";
import { useServer } from "./support/rooms.ts";
import { until } from "./support/wait.ts";

describe("someone who waits for a rated opponent", () => {
  const server = useServer();
  const pairing = async ({ token }) =>
    (await answerTo(server.url, { path: "api/pairing", body: {}, token })).body.code;
  const places = () => server.store.database.all((db) => db.selectFrom("places").select("code"));
  const hasPlaces = async (code) => (await places()).some((place) => place.code === code);
  const isOffered = async (code) =>
    (await server.json("api/lobby")).rooms.some((room) => room.code === code);
  const joined = [];
  afterEach(async () => {
    for (const { room } of joined.splice(0)) await room.leave();
    await server.store.database.all((db) => db.deleteFrom("places"));
  });

  async function waiting() {
    const account = await claim(server.url);
    const code = await pairing(account);
    const player = await joinAs(server.url, account, { code });
    await until(() => player.me.seat !== "watch");
    joined.push(player);
    return { account, code, player };
  }

  it("is passed over while their page is out of sight, and offered again when it is back", async () => {
    const { code, player } = await waiting();
    player.room.send("hide", { hidden: true });
    await until(async () => !(await hasPlaces(code)) && !(await isOffered(code)));
    assert.notEqual(await pairing(await claim(server.url)), code);
    player.room.send("hide", { hidden: false });
    await until(async () => (await hasPlaces(code)) && isOffered(code));
  });

  it("is paired with someone who has come meanwhile only once they look", async () => {
    const { code, player } = await waiting();
    player.room.send("hide", { hidden: true });
    await until(async () => !(await hasPlaces(code)));
    const rival = await joinAs(server.url, await claim(server.url), { code, seat: "team2" });
    assert.equal(
      (await rival.refusalOf("concede", { matchId: rival.state.matchId, team: 2 })).problem.code,
      "needsPlayers",
    );
    assert.equal((await player.refusalOf("configure", { ends: 10 })).problem.code, "fixedByRival");
    player.room.send("hide", { hidden: false });
    await until(() => rival.state.locked);
  });

  it("loses the seat to two who are ready, and is told why", async () => {
    const { code, player } = await waiting();
    player.room.send("hide", { hidden: true });
    await until(async () => !(await hasPlaces(code)));
    for (const seat of ["team2", "team1"])
      await joinAs(server.url, await claim(server.url), { code, seat });
    await until(() => player.state.locked && player.me.seat === "watch");
    assert.equal(player.refusals[0].problem.code, "passedOver");
  });

  for (const [how, end] of [
    ["signs out in another tab", ({ token }) => post(server.url, "sign-out", {}, token)],
    [
      "changes the password elsewhere",
      ({ name }) =>
        post(server.url, "password", { name, password: PASSWORD, newPassword: "a new broom" }),
    ],
  ])
    it(`gives up the place when their account ${how}, and is told why`, async () => {
      const { account, code, player } = await waiting();
      await end(account);
      await until(async () => player.me.seat === "watch" && !(await hasPlaces(code)));
      assert.equal(player.refusals[0].problem.code, "signedOut");
    });

  it("is sent no strangers after choosing another game than the usual one", async () => {
    const { code, player } = await waiting();
    player.room.send("configure", { ends: 10 });
    await until(() => player.state.settings.ends === 10);
    const other = await waiting();
    assert.deepEqual([other.code === code, other.player.state.settings.ends], [false, 4]);
    await until(() => isOffered(code));
  });
});

describe("a rated match that a player never saw", () => {
  const server = useServer();

  async function assertOnlyVoid({ room, state, refusalOf }) {
    await until(() => state.phase === "paused");
    server.pass(state.code, 61);
    await until(() => state.pause.choices.length > 0);
    assert.deepEqual([[...state.pause.choices], state.pause.unseen], [["wait", "void"], true]);
    assert.equal(
      (await refusalOf("remedy", { matchId: state.matchId, choice: "win" })).problem.code,
      "noSuchRemedy",
    );
    room.send("remedy", { matchId: state.matchId, choice: "void" });
    await until(() => state.finish === "void");
  }

  it("can only be void, if their page went out of sight as it began", async () => {
    const { one, two } = await ratedMatch(server.url);
    two.room.send("hide", { hidden: true });
    await two.room.leave();
    await assertOnlyVoid(one);
  });

  it("is not one in which they have thrown, whatever their page says", async () => {
    const { code, lead, hammer } = await ratedMatch(server.url);
    lead.room.send("hide", { hidden: true });
    await lead.play();
    await lead.room.leave();
    await until(() => hammer.state.phase === "paused");
    server.pass(code, 61);
    await until(() => hammer.state.pause.choices.includes("win"));
  });

  it("can only be void, if their connection had died unnoticed", async () => {
    const [relay, code] = [await startRelay(server.url), freshCode()];
    await joinAs(relay.url, await claim(server.url), {
      code,
      seat: "team1",
      settings: { rated: true },
    });
    relay.silence();
    const rival = await joinAs(server.url, await claim(server.url), { code, seat: "team2" });
    await until(() => rival.state.locked);
    await server.outlastSilence(rival);
    await assertOnlyVoid(rival).finally(relay.close);
  });
});
