import assert from "node:assert/strict";
import { useSqlite } from "../../server/test/support/databases.ts";
import { makeEvent } from "../../server/test/support/events.ts";
import { call } from "../../server/test/support/players.ts";
import { untilServed } from "../../server/test/support/wait.ts";
import { delivered } from "../../shared/curling/calls.ts";
import { iceOf } from "../../shared/match/settings.ts";
import { simulate } from "../../shared/physics/slide.ts";
import { timelineOf } from "../../shared/record/timeline.ts";
import { readRecord } from "../../shared/test/support/records.ts";
import { useBrowser } from "./support/browsers.ts";
import { until } from "./support/wait.ts";

const SETTINGS = {
  rules: "doubles",
  ends: 1,
  delivery: "hand",
  sweeping: true,
  ice: "unknown",
  tiebreak: "draw",
  clock: 0,
};

/** Makes the choices of `bot`'s team, and with a `shot` its throws too, until `done`. */
const playUntil = (bot, done, shot) =>
  until(
    async () => {
      const { phase, turnTeam, choices } = bot.state;
      if (done()) return true;
      if (bot.me.seat !== `team${turnTeam}`) return false;
      if (phase === "deciding") await bot.decide(choices[0]);
      else if (phase === "aiming" && shot) await bot.play(shot);
      return false;
    },
    String(done),
    90_000,
  );

describe("everything at once", () => {
  const world = useBrowser({
    env: async () => ({ DATABASE_URL: (await useSqlite().fresh()).url, TIME_SCALE: "1.5" }),
  });

  it("a swept, hand-thrown doubles bonspiel on unknown ice, against the computer, outlasts a kill in mid-slide and is replayed", async function () {
    this.timeout(240_000);
    const { url } = world.server;
    const get = (path) => fetch(url + path);
    const teams = ["Otters", { name: "Robots", computer: "beginner" }];
    const event = await makeEvent(url, { teams, settings: SETTINGS });
    const [otters] = Object.keys(event.passes);
    const phone = await world.open(`?event=${event.id}#pass=${event.passes[otters]}`);
    await phone.page.locator(".invitation .primary").tap();
    await phone.sees("You play for");
    const [game] = await event.start();
    const side = game.teams.indexOf(otters);
    const mate = await event.seat(game, side);
    await playUntil(mate, () => mate.state.phase === "aiming" && mate.state.turnTeam === side + 1);

    await phone.tap("Throw");
    await phone.stroke();
    const { shot } = mate.state;
    await phone.rub(() => !mate.state.brushes.some(({ breath }) => breath < 0.95));
    assert.deepEqual([mate.state.phase, mate.state.shot], ["sliding", shot]);
    const miss = mate.state.lastShot.miss.toJSON();
    await world.server.stop();
    await phone.sees("Reconnecting");

    await world.restart({ TIME_SCALE: "200" });
    const back = await event.seat(game, side);
    await playUntil(back, () => back.state.phase === "over", call("6"));
    await phone.button("Back to the event").waitFor();
    const { winner } = await until(async () => ((await event.view()).winner ? event.view() : 0));
    assert.equal(winner, game.teams[back.state.winner - 1]);

    const record = readRecord(await (await get(`api/matches/${game.matchId}`)).json());
    const { moments } = timelineOf(record);
    const killed = moments[shot].sliding.lastShot;
    assert.deepEqual(killed.miss, miss);
    assert.ok(killed.sweeps.some(({ sweepers }) => sweepers[0]?.effort > 0));
    for (const { before, sliding, outcome } of moments) {
      const { lastShot: thrown } = sliding;
      const ice = iceOf({ ...before, conditions: record.conditions });
      const release = delivered(thrown.call, thrown.miss);
      const again = simulate(ice, before.stones, thrown, release, thrown.sweeps);
      assert.equal(JSON.stringify(again.paths), JSON.stringify(outcome.paths));
    }

    await phone.page.goto(`${url}?replay=${game.matchId}&shot=${shot + 1}`);
    await phone.sees(`Stone ${shot + 1} of`);
    await untilServed(
      async () => (await get(`api/matches/${game.matchId}/analysis`)).status === 200,
      "the analysis of every stone",
      90_000,
    );
    await phone.tap("What else?");
    await phone.sees(/% to win/);
  });
});
