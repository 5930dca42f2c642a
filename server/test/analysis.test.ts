import assert from "node:assert/strict";
import { freshCode, join } from "./support/players.ts";
import { onEverySite } from "./support/sites.ts";
import { until } from "./support/wait.ts";

onEverySite("the analysis of a match", (site) => {
  it("waits for the match to end, is the same wherever it is asked for, and is stored once", async () => {
    const doors = [site.here, site.there];
    const player = await join(doors[0].url, { code: freshCode(), seat: "both" });
    const { matchId } = player.state;
    const ask = (server) => server.get(`api/matches/${matchId}/analysis`);
    await player.play();
    await player.play();
    assert.equal((await ask(doors[1])).status, 409);
    player.room.send("concede", { matchId, team: 1 });
    await until(() => player.state.phase === "over");

    const [one, other] = await Promise.all(
      doors.map(async (server) => {
        await until(async () => (await ask(server)).status === 200);
        return (await ask(server)).json();
      }),
    );
    assert.deepEqual([one.version, one.total, one.advice.length, other], [3, 2, 2, one]);
    const stored = await until(
      async () => (await site.database.query("select body from analyses"))[0],
    );
    assert.deepEqual(JSON.parse(stored.body), one);
  });
});
