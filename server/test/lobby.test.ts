import assert from "node:assert/strict";
import { claim, joinAs } from "./support/accounts.ts";
import { freshCode, join, secret } from "./support/players.ts";
import { onEverySite } from "./support/sites.ts";
import { until } from "./support/wait.ts";

const options = () => ({ code: freshCode(), seat: "team1", settings: { listed: true } });

onEverySite("the lobby", (site) => {
  let here, there;
  const shows = (check) => until(async () => check(await there.json("api/lobby")), String(check));
  beforeEach(() => {
    ({ here, there } = site);
    return shows(({ rooms, playing }) => rooms.length + playing.length === 0);
  });

  it("lists a room that asked while someone waits, then as playing, and never one that did not", async () => {
    await join(here.url, { code: freshCode(), seat: "team1" });
    await (await join(here.url, { code: freshCode(), seat: "both" })).play();
    const code = freshCode();
    const host = await join(here.url, { code, name: "Ann", settings: { listed: true, ends: 4 } });
    assert.deepEqual(await there.json("api/lobby"), { rooms: [], playing: [] });

    await host.sit("team2");
    const settings = {
      rules: "classic",
      ends: 4,
      pace: "brisk",
      delivery: "exact",
      rated: false,
      stones: 8,
      guide: false,
      sweeping: false,
      ice: "classic",
    };
    assert.deepEqual(await shows(({ rooms }) => rooms.length > 0 && rooms), [
      { code, host: "Ann", openTeam: 1, settings },
    ]);

    const passerBy = await join(here.url, { code, seat: "team1", device: secret("passer") });
    await shows(({ rooms }) => rooms.length === 0);
    passerBy.drop();
    await shows(({ rooms }) => rooms.length === 1);

    const guest = await join(here.url, { code, seat: "team1" });
    const teams = [
      { name: "Team 1", total: 0 },
      { name: "Team 2", total: 0 },
    ];
    assert.deepEqual(await shows((lobby) => lobby.rooms.length === 0 && lobby.playing), [
      { code, end: 1, teams, settings },
    ]);
    guest.room.send("concede", { matchId: guest.state.matchId, team: 1 });
    await shows(({ playing }) => playing.length === 0);
  });

  it("drops a room whose host has gone, or that asks to be taken off", async () => {
    const [one, other] = [await join(here.url, options()), await join(here.url, options())];
    await shows(({ rooms }) => rooms.length === 2);
    one.drop();
    other.room.send("configure", { listed: false });
    await shows(({ rooms, playing }) => rooms.length + playing.length === 0);
  });

  it("shows a signed-in host by name, and gives the open seat to only one of two who come for it", async () => {
    const { code } = (await joinAs(here.url, await claim(there.url, "Ann"), options())).state;
    await shows(({ rooms }) => rooms[0]?.host === "Ann");
    const both = [await join(here.url, { code }), await join(there.url, { code })];
    for (const { room } of both) room.send("sit", { seat: "team2", ifVacant: true });
    const late = await until(() => both.find(({ refusals }) => refusals.length > 0));
    assert.equal(late.refusals.shift().problem.code, "seatTaken");
    await until(
      () =>
        both
          .map(({ me }) => me.seat)
          .toSorted()
          .join() === "team2,watch",
    );
    assert.equal((await late.refusalOf("sit", { seat: "team2" })).problem.code, "roomLocked");
  });
});
