import assert from "node:assert/strict";
import { parse as parseCsv } from "csv-parse/sync";
import * as fc from "fast-check";
import { canPlayOff, FORMATS } from "../../shared/bonspiel/plan.ts";
import { SEEDED } from "../../shared/test/support/matches.ts";
import { concede, makeEvent, playTurn } from "./support/events.ts";
import { secret } from "./support/players.ts";
import { useServer } from "./support/rooms.ts";
import { until } from "./support/wait.ts";

const gameIn = ({ id, round, teams, winner }) => ({ id, round, teams, winner });
const sorted = (items) => items.map((item) => JSON.stringify(item)).toSorted();

/** All that the organiser sees of an event. */
const pictureOf = ({ games, byes, standings, teams, winner, bracket }) => ({
  games: sorted(games.map(gameIn)),
  byes: sorted(byes),
  places: sorted(standings.map(({ team, rank, provisional }) => [team, provisional ? null : rank])),
  withdrawn: sorted(teams.filter(({ withdrawn }) => withdrawn).map(({ id }) => id)),
  winner,
  bracket: bracket.length > 0,
});

/** The event as someone would expect it who has read the confirmation, and nothing else. */
function expectedAfter(view, said) {
  const changed = [...said.redrawn, ...said.decided].map(({ id }) => id);
  return pictureOf({
    games: [
      ...view.games.filter(({ id }) => !changed.includes(id)),
      ...said.decided,
      ...said.drawn,
    ],
    byes: [
      ...view.byes.filter((bye) => !sorted(said.lostByes).includes(JSON.stringify(bye))),
      ...said.newByes,
    ],
    standings: view.standings.map((row) => {
      const place = said.places.find(({ team }) => team === row.team);
      return place ? { ...row, rank: place.to, provisional: place.to === null } : row;
    }),
    teams: view.teams.map((team) =>
      said.withdrawn.includes(team.id) ? { ...team, withdrawn: true } : team,
    ),
    winner: said.champion ? said.champion.to : view.winner,
    bracket: said.cancelsPlayoff ? [] : said.restoresPlayoff ? [true] : view.bracket,
  });
}

describe("what an event tells people", () => {
  const server = useServer();
  const make = (plan) => makeEvent(server.url, plan);

  it("is in a confirmation all that then happens, in every format", async () => {
    const plan = fc.record({
      format: fc.constantFrom(...FORMATS),
      playoff: fc.constantFrom("none", "page"),
      teams: fc.integer({ min: 4, max: 6 }),
    });
    const step = fc.tuple(
      fc.constantFrom("give", "give", "give", "give", "correct", "correct", "withdraw"),
      fc.nat(),
    );
    let confirmed = 0;
    await fc.assert(
      fc.asyncProperty(
        plan,
        fc.array(step, { minLength: 25, maxLength: 25 }),
        async (chosen, steps) => {
          const event = await make({
            ...chosen,
            ...(!canPlayOff(chosen) && { playoff: "none" }),
            ...(chosen.format === "pools" && { teams: 6 }),
          });
          let view = await event.organise("/start");
          for (const [kind, pick] of steps) {
            const games = view.games.filter(
              ({ result }) => Boolean(result) === (kind === "correct"),
            );
            const game = games[pick % games.length];
            if (!game) continue;
            const team = game.teams[(pick >> 8) % 2];
            const [path, body] =
              kind === "withdraw"
                ? [`/teams/${team}/withdraw`]
                : [`/games/${game.id}`, { winner: team }];
            const said = await event.post(path, { ...body, trial: true }, event.key);
            if (said.status !== 200) {
              assert.match(said.problem.code, /winnerWithdrawn|tooFewTeams|eventOver/);
              continue;
            }
            assert.equal(said.version, view.version, "a trial changes nothing");
            const expected = expectedAfter(view, said);
            view = await event.organise(path, { ...body, expect: said.digest });
            assert.deepEqual(pictureOf(view), expected);
            confirmed++;
          }
        },
      ),
      { ...SEEDED, numRuns: 22 },
    );
    assert.ok(confirmed > 150, `${confirmed}`);
  });

  it("warns that a withdrawal cancels the playoff, and that a correction changes the champion", async () => {
    const league = await make({ format: "roundRobin", playoff: "page" });
    await league.start();
    assert.equal(
      (await league.organise("/teams/t1/withdraw", { trial: true })).cancelsPlayoff,
      true,
    );

    const final = await make({ teams: 2 });
    const [{ id }] = await final.start();
    await final.organise(`/games/${id}`, { winner: "t1" });
    const { champion } = await final.organise(`/games/${id}`, { winner: "t2", trial: true });
    assert.deepEqual(champion, { from: "t1", to: "t2" });
  });

  it("warns of a final that will be a walkover, and of a table that changes after its playoff", async () => {
    const knockout = await make();
    const [{ id, teams }] = await knockout.start();
    await knockout.organise(`/games/${id}`, { winner: teams[0] });
    const { walkovers } = await knockout.organise(`/teams/${teams[0]}/withdraw`, { trial: true });
    assert.deepEqual(
      walkovers.map(({ stage }) => stage),
      ["final"],
    );

    const league = await make({ format: "roundRobin", playoff: "page", teams: 5 });
    for (let [game] = await league.start(); game; [game] = await league.open())
      await league.organise(`/games/${game.id}`, { winner: game.teams.toSorted()[0] });
    const last = (await league.view()).games.find(
      (game) => game.teams.toSorted().join() === "t4,t5",
    );
    const { rows, places } = await league.organise(`/games/${last.id}`, {
      winner: "t5",
      trial: true,
    });
    assert.deepEqual([rows.map(({ team, to }) => `${team} ${to}`), places], [["t4 5", "t5 4"], []]);
  });

  it("refuses a change that would by now do something else, and takes one that is sent twice", async () => {
    const event = await make();
    const [one, other] = await event.start();
    const give = (more) =>
      event.post(`/games/${one.id}`, { winner: one.teams[0], ...more }, event.key);
    const stale = await give({ trial: true });
    await event.organise(`/games/${other.id}`, { winner: other.teams[0] });
    assert.equal((await give({ expect: stale.digest })).problem.code, "changedSince");
    const { digest: expect, drawn } = await give({ trial: true });
    assert.equal(drawn[0].stage, "final");
    assert.deepEqual(
      [(await give({ expect })).status, (await give({ expect })).status],
      [200, 200],
    );
  });

  it("shows a pasted table before adding any of it, however many columns it has", async () => {
    const event = await make({ teams: 0 });
    const text = `Team,Notes\nOtters,${"x".repeat(20_000)}\nOwls,none`;
    const { names, teams } = await event.organise("/list", { text, trial: true });
    assert.deepEqual([names, teams], [["Otters", "Owls"], []]);
    assert.equal((await event.organise("/list", { names: ["Owls"] })).teams[0].name, "Owls");
    assert.equal((await event.post("/list", { text: text.repeat(4) }, event.key)).status, 413);
  });

  it("lets whoever entered a team mend its name until the start, and no other player", async () => {
    const event = await make({ teams: 2 });
    const [founder, mate] = [secret("founder"), secret("mate")];
    const { team } = await event.post("/teams", { name: "Otetrs", device: founder });
    await event.post(`/teams/${team}/join`, { device: mate });
    const rename = async (device, id = team, more = {}) =>
      (await event.post(`/teams/${id}`, { name: "Otters", device, ...more })).status;
    assert.deepEqual(
      [
        await rename(mate),
        await rename(founder, "t1"),
        await rename(founder, team, { computer: "club" }),
      ],
      [401, 401, 401],
    );
    assert.equal(await rename(founder), 200);
    assert.equal((await event.view()).teams.at(-1).name, "Otters");
    await event.start();
    assert.equal(await rename(founder), 409);
  });

  it("says that a game was conceded, or that the opponent withdrew", async () => {
    const event = await make();
    const [given, left] = await event.start();
    concede(await event.seat(given, 0));
    assert.equal((await event.over(given)).result.finish, "conceded");
    const rival = await event.seat(left, 1);
    await event.organise(`/teams/${left.teams[0]}/withdraw`);
    await until(() => rival.state.winner === 2);
    assert.deepEqual([rival.state.lapse, rival.state.lapseTeam], ["withdrawn", 1]);
    const rows = parseCsv(await (await event.get("/results.csv")).text(), {
      columns: true,
      bom: true,
    });
    assert.deepEqual(
      rows.map(({ Result }) => Result),
      ["conceded", "withdrawn", ""],
    );
  });

  it("says who really plays a game whose team changes hands in the middle of it", async () => {
    const event = await make({ teams: 2 });
    const [game] = await event.start();
    const players = await event.seats(game);
    for (let stone = 0; stone < 2; stone++) await playTurn(players);
    const { games, teams } = await event.organise("/teams/t1", { computer: "club" });
    assert.deepEqual(
      [teams[0].computer, games[0].computers, games[0].code],
      ["club", undefined, game.code],
    );
  });
});
