/** What version 0.1.0 stored. If one of these fails, mend the code, not the fixtures. */
import assert from "node:assert/strict";
import { post, standing } from "./support/accounts.ts";
import { usePostgres } from "./support/databases.ts";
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

/** Rapier repeats a throw exactly on one platform only. */
const MILLIMETRE = 0.001;
const FIVE_YEARS = 5 * 365 * 86_400_000;

describe("a released SQLite file", () => keepsWorking(recorded("sqlite"), releasedSqlite));

describe("a released PostgreSQL database", () => {
  const databases = usePostgres();
  keepsWorking(recorded("postgres"), () => releasedPostgres(databases));
});

function keepsWorking(release, restore) {
  const { people, rooms, storedAt } = release;
  const startServer = useServers({ RATE_LIMITS: "off", CLOCK_START: storedAt });
  const start = async (env) =>
    (await startServer({ DATABASE_URL: (await restore()).url, ...env })).url;

  async function returnAll(url, code) {
    const players = [];
    for (const who of rooms[code].people) players.push(await returnTo(url, code, people[who]));
    return players;
  }

  it("gives every match's record, outline and ends, and the stored analysis at once", async () => {
    assertHolds(await answersTo(await start(), Object.keys(release.matches)), release.matches);
  });

  it("keeps the ladder and its results, and rates the match that a crash left unrated", async () => {
    const url = await start();
    await comesToHold(() => answersTo(url, Object.keys(release.ladder)), release.ladder);
  });

  it("gives everyone their name and seat back, in rooms and a lobby that are as they were", async () => {
    const url = await start();
    for (const [code, { state }] of Object.entries(rooms)) {
      const [first] = await returnAll(url, code);
      await comesToHold(() => stateOf(first), state);
    }
    await comesToHold(() => answerTo(url, { path: "/api/lobby" }), release.lobby);

    // An open room answers for its own ends. The throw that was under way has stopped by now.
    const still = Object.entries(release.matches).filter(
      ([path]) => !path.includes(rooms.SLIDING.state.matchId),
    );
    assertHolds(
      await answersTo(
        url,
        still.map(([path]) => path),
      ),
      Object.fromEntries(still),
    );
  });

  it("takes old tokens and passwords years later, but no token that was ended", async () => {
    const url = await start({
      CLOCK_START: new Date(Date.parse(storedAt) + FIVE_YEARS).toISOString(),
    });
    const whoIs = ({ token }) => answerTo(url, { path: "/api/player", token });
    for (const [name, password] of Object.entries(release.passwords)) {
      const signedIn = { status: 200, body: { name } };
      assertHolds(await whoIs(people[name]), signedIn);
      assertHolds(await whoIs(await post(url, "sign-in", { name, password })), signedIn);
    }
    for (const ended of ["signedOut", "beforeNewPassword", "deleted"])
      assert.equal((await whoIs(people[ended])).status, 401, ended);
  });

  it("plays on in mid-end, with the miss that the match's seed held in store", async () => {
    const [omar, zoe] = await returnAll(await start(), "MID-END");
    await zoe.play();
    assertHolds(stateOf(zoe).lastShot, { team: 2, by: "Zoë", miss: release.nextMiss }, 1e-9);
    await until(() => omar.state.shot === 3);
    await omar.play();
  });

  it("puts a ticked guard back, and plays on", async () => {
    const [omar] = await returnAll(await start(), "TICKED");
    await omar.decide("restore");
    assertHolds(stateOf(omar).stones, [{ team: 1, x: 0, y: -3 }]);
    await omar.play();
  });

  it("takes the opening choice in doubles, and plays on", async () => {
    const [, zoe] = await returnAll(await start(), "DOUBLES");
    await zoe.decide("first");
    await zoe.play();
    assertHolds(stateOf(zoe), { end: 3, hammer: 1, shot: 12, powerPlay: false });
  });

  it("finishes the throw that was under way, and plays on", async () => {
    const [, zoe] = await returnAll(await start(), "SLIDING");
    await until(() => zoe.state.shot === 1);
    assertHolds(stateOf(zoe).stones, release.restingPlaces, MILLIMETRE);
    await zoe.play();
  });

  it("plays the first stone of a rematch, and of a match that was waiting for it", async () => {
    const url = await start();
    for (const code of ["REMATCH", "WAITING"]) {
      const omar = await returnTo(url, code, people.omar);
      await omar.sit("both");
      await omar.play();
      assertHolds(stateOf(omar), { matchId: rooms[code].state.matchId, shot: 1 });
    }
  });

  it("plays on against the computer", async () => {
    const [zoe] = await returnAll(await start(), "COMPUTER");
    await zoe.play();
    await until(() => zoe.state.shot === 3);
    assertHolds(stateOf(zoe).lastShot, { team: 1, by: "Computer" });
  });

  it("plays on in a rated match, and rates it", async () => {
    const url = await start();
    const [ann, bob] = await returnAll(url, "RATED-ON");
    await until(() => ann.state.phase === "aiming");
    await (ann.state.turnTeam === 1 ? ann : bob).play();
    bob.room.send("concede", { matchId: bob.state.matchId, team: 2 });
    await until(() => ann.state.ratingChange > 0);
    assertHolds(await standing(url, { name: "Ann" }), { rating: 1531, wins: 2, losses: 0 });
    assertHolds(await standing(url, { name: "Bob" }), { rating: 1469, wins: 0, losses: 2 });
  });
}
