import assert from "node:assert/strict";
import { DAY, SYSTEM_CLOCK } from "../../shared/clock.ts";
import { LiveMatch } from "../../shared/engine/live-match.ts";
import { StoreUnavailable } from "../../shared/engine/storage.ts";
import { replay } from "../../shared/match/advance.ts";
import { changed, DEFAULT_SETTINGS } from "../../shared/match/settings.ts";
import { Ladder } from "../ladder/ladder.ts";
import { createMatch } from "../matches/create.ts";
import { MatchEvents } from "../matches/events.ts";
import { readConfig } from "../process/config.ts";
import { expire, keepingFor } from "../store/expiry.ts";
import { openStore } from "../store/store.ts";
import { useSqlite } from "./support/databases.ts";
import { call, DRAW } from "./support/players.ts";
import { withFeatures } from "./support/stores.ts";
import { until } from "./support/wait.ts";

const RATED = changed(DEFAULT_SETTINGS, { rated: true, ends: 1 });
const by = (account) => ({ name: account.name, seat: "watch", account });
const refusalOf = (move) =>
  move.then(
    () => "accepted",
    ({ problem }) => problem.code,
  );

describe("a match with no room", () => {
  let database, store, players, heard;
  const open = [];

  /** What a process has. Starting another leaves the first one's subscribers behind, as a crash does. */
  function startServices() {
    const services = { store, events: new MatchEvents(store), live: new Map() };
    const ladder = new Ladder(services);
    const listener = {
      turnBegan: ({ match }) => heard.push(`turn ${match.shot}`),
      matchFinished: ({ code, match }) => heard.push(`${code} won by ${match.winner}`),
    };
    services.events.subscribers.add(ladder).add(listener);
    return services;
  }

  async function play(services, settings = RATED) {
    let timer;
    const { journal } = await createMatch(services, { code: "SHEET-A", settings, players });
    const live = new LiveMatch(journal, {
      clock: SYSTEM_CLOCK,
      timeScale: 1000,
      setTick: (tick) => (tick ? (timer = setInterval(tick)) : clearInterval(timer)),
      matchChanged() {},
      stonesMoved() {},
      fail: assert.fail,
    });
    open.push(services, live);
    await store.ratings.engage(live.id, "SHEET-A", Object.values(players));
    return live;
  }

  const ratings = () =>
    Promise.all(
      [1, 2].map(async (team) => (await store.ladder.profile(players[team].name)).rating),
    );

  beforeEach(async () => {
    database = await useSqlite().fresh();
    store = withFeatures(await openStore(readConfig({ DATABASE_URL: database.url }).database));
    players = {
      1: await store.accounts.create("Ann", ""),
      2: await store.accounts.create("Bob", ""),
    };
    heard = [];
  });
  afterEach(async () => {
    for (const each of open.splice(0)) await (each.close?.() ?? each.events?.subscribers.clear());
    await store.database.close();
  });

  it("is created with reserved seats, and played to matchFinished, on which the ladder rates it", async () => {
    const live = await play(startServices());
    const { hammer } = live.match;
    const stranger = { name: "Eve", seat: "both", account: { id: "eve", name: "Eve" } };
    assert.equal(await refusalOf(live.move("throw", stranger, { shot: 0, ...DRAW })), "otherTurn");
    assert.equal(
      await refusalOf(live.move("throw", by(players[hammer]), { shot: 0, ...DRAW })),
      "otherTurn",
    );

    for (let shot = 0; shot < 16; shot++) {
      const stone = shot === 15 ? DRAW : call("peel", 2.3);
      await live.move("throw", by(players[live.match.turnTeam]), { shot, ...stone });
      await until(() => live.match.shot > shot);
    }
    const turns = Array.from({ length: 16 }, (_, shot) => `turn ${shot}`);
    assert.deepEqual(heard, [...turns, `SHEET-A won by ${hammer}`]);
    await until(async () => (await ratings())[hammer - 1] === 1516);
    assert.equal(replay((await store.matches.byId(live.id)).record).winner, hammer);
  });

  it("is the same match when it is created twice", async () => {
    const [first, second] = [await play(startServices()), await play(startServices())];
    assert.equal(second.id, first.id);
    assert.deepEqual((await store.matches.byId(first.id)).record.actions, [
      { type: "pair", players },
    ]);
  });

  it("tells of nothing that is not stored, and of a stone at rest once it is", async () => {
    const live = await play(startServices());
    await live.move("badge", by(players[1]), { team: 1, crest: "star" });
    await live.move("throw", by(players[live.match.turnTeam]), { shot: 0, ...DRAW });
    const mend = database.fail();
    await until(() => live.match.shot === 1);
    assert.deepEqual(heard, ["turn 0"]);
    mend();
    await until(() => heard.length > 1);
    assert.deepEqual(heard, ["turn 0", "turn 1"]);
  });

  it("is rated once by catching up, when the news of its finish was lost", async () => {
    const crashed = startServices();
    const live = await play(crashed);
    crashed.events.subscribers.clear();
    await live.move("concede", by(players[2]), { matchId: live.id, team: 2 });
    assert.deepEqual(await ratings(), [1500, 1500]);

    await Promise.all([startServices(), startServices()].map(({ events }) => events.catchUp()));
    assert.deepEqual(await ratings(), [1516, 1484]);
  });

  it("frees its players when it expires", async () => {
    await play(startServices());
    await expire(store.database, keepingFor(90), () => false, Date.now() + 15 * DAY);
    assert.deepEqual(await store.ratings.engagements(), []);
  });

  it("frees its players on catching up, once it has been found unreadable", async () => {
    const { events, ...services } = startServices();
    await play({ events, ...services });
    await database.query("update matches set header = '{'");
    await assert.rejects(play({ events, ...services }), /damaged/);
    await events.catchUp();
    assert.deepEqual(await store.ratings.engagements(), []);
  });

  it("is not read by catching up while it is under way, or once its end has been heard", async () => {
    const services = startServices();
    const live = await play(services);
    store.matches.ifReadable = assert.fail;
    await services.events.catchUp();
    await live.move("concede", by(players[2]), { matchId: live.id, team: 2 });
    await until(async () => (await database.query("select * from endings")).length === 0);
    await services.events.catchUp();
    assert.deepEqual(await ratings(), [1516, 1484]);
  });

  it("is told again to a subscriber that could not reach the store", async () => {
    const services = startServices();
    let tries = 0;
    const matchFinished = () => ++tries === 1 && Promise.reject(new StoreUnavailable());
    services.events.subscribers.add({ matchFinished });
    const live = await play(services);
    await live.move("concede", by(players[1]), { matchId: live.id, team: 1 });
    await until(() => tries === 2);
    assert.deepEqual(heard, ["turn 0", "SHEET-A won by 2"]);
  });
});
