/** What version 0.2.0 stored. If one of these fails, mend the code, not the fixtures. */
import assert from "node:assert/strict";
import { CLASSIC_ICE } from "../../shared/ice/conditions.ts";
import { simulate } from "../../shared/physics/slide.ts";
import { usePostgres } from "./support/databases.ts";
import { concede, playTurn, post } from "./support/events.ts";
import { AWAY, join } from "./support/players.ts";
import { usePushService } from "./support/push-service.ts";
import {
  answersTo,
  answerTo,
  assertHolds,
  comesToHold,
  recorded,
  releasedPostgres,
  releasedSqlite,
  returnTo,
  stateOf,
} from "./support/released.ts";
import { useServers } from "./support/rooms.ts";
import { until } from "./support/wait.ts";

const RELEASE = "tables-7";
const MILLIMETRE = 0.001;

describe("an SQLite file of version 0.2.0", () =>
  keepsWorking(recorded("sqlite", RELEASE), () => releasedSqlite(RELEASE)));

describe("a PostgreSQL database of version 0.2.0", () => {
  const databases = usePostgres();
  keepsWorking(recorded("postgres", RELEASE), () => releasedPostgres(databases, RELEASE));
});

function keepsWorking({ storedAt, people, subscriptions, event, rooms, swept, answers }, restore) {
  const start = useServers({ CLOCK_START: storedAt });
  const service = usePushService();
  let server, url;
  beforeEach(async () => {
    const database = await restore();
    await database.query(
      `update subscriptions set endpoint = replace(endpoint, 'http://127.0.0.1:9', '${service.origin}')`,
    );
    ({ url } = server = await start({ DATABASE_URL: database.url, PUSH_ORIGINS: service.origin }));
  });

  it("gives its event, records, ladder, push key and sign-ins, and plays a swept stone on from mid-slide", async () => {
    assertHolds(await answersTo(url, Object.keys(answers)), answers);
    assertHolds(await answerTo(url, { path: "/api/player", ...people.Ann }), {
      body: { name: "Ann", wins: 1 },
    });

    const omar = await returnTo(url, "SWEPT", people.omar);
    await until(() => omar.state.shot === 1);
    const { actions } = await server.json(`api/matches/${swept.matchId}`);
    assert.deepEqual(actions.slice(0, swept.actions.length), swept.actions);
    const [{ team, call }, sweeps] = [actions[0], actions.filter(({ type }) => type === "sweep")];
    const { stones } = simulate(CLASSIC_ICE, [], { team, n: 1 }, call, sweeps);
    assertHolds(stateOf(omar).stones, stones, MILLIMETRE);
  });

  it("gives seats back, makes the first to have come the owner, and pushes to an old subscription", async () => {
    const browser = service.adopt("wen", subscriptions.wen);
    const wen = await returnTo(url, "SLOW", people.wen);
    const omar = await returnTo(url, "SLOW", people.omar);
    const { clock: _clock, ...picture } = rooms.SLOW;
    await comesToHold(() => stateOf(omar), { ...picture, owner: omar.me.id, seatsLocked: false });

    wen.room.send("badge", { team: 2, name: "Les Loutres" });
    await until(() => omar.state.teams[1].name === "Les Loutres");
    await wen.room.leave();
    await omar.play(AWAY);
    const { title, headers } = await browser.push(1);
    const claims = JSON.parse(Buffer.from(headers.authorization.split(".")[1], "base64url"));
    assert.deepEqual([title, /invalid/.test(claims.sub)], ["À vous de jouer", false]);
  });

  it("plays its event on, by old passes until a team's link is renewed", async () => {
    const { code, teams } = event.open;
    const byPass = (team, more) => join(url, { code, pass: event.passes[team], ...more });
    const players = await Promise.all(teams.map((team) => byPass(team)));
    assert.deepEqual(
      [players.map(({ me }) => me.seat), players[0].state.shot],
      [["team1", "team2"], 2],
    );
    await playTurn(players);

    assert.equal((await post(url, `/${event.id}/teams/t1/renew`, {}, event.key)).status, 200);
    await until(() => players[teams.indexOf("t1")].me.seat === "watch");
    assert.equal((await byPass("t1")).me.seat, "watch");
    const ida = await byPass("t1", people.ida);
    assert.deepEqual([ida.me.name, ida.me.seat], ["Ida", `team${teams.indexOf("t1") + 1}`]);
    concede(ida);
    await until(
      async () =>
        (await server.json(`api/events/${event.id}`)).games.find(({ id }) => id === event.open.id)
          .winner,
    );
  });
}
