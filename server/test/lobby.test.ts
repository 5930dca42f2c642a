import assert from "node:assert/strict";
import { freshCode, secret } from "./support/players.ts";
import { useServer } from "./support/rooms.ts";
import { until } from "./support/wait.ts";

const options = () => ({ code: freshCode(), seat: "team1", settings: { listed: true } });

describe("the lobby", () => {
  const server = useServer();
  const shows = (check) => until(async () => check(await server.json("/api/lobby")), String(check));

  it("lists a room that asked while someone waits, then as playing, and never one that did not", async () => {
    await server.join({ code: freshCode(), seat: "team1" });
    await (await server.pair()).lead.play();
    const code = freshCode();
    const host = await server.join({ code, name: "Ann", settings: { listed: true, ends: 4 } });
    assert.deepEqual(await server.json("/api/lobby"), { rooms: [], playing: [] });

    await host.sit("team2");
    const settings = { rules: "classic", ends: 4, pace: "brisk", delivery: "exact", rated: false };
    assert.deepEqual(await shows(({ rooms }) => rooms.length > 0 && rooms), [
      { code, host: "Ann", openTeam: 1, settings },
    ]);

    const passerBy = await server.join({ code, seat: "team1", device: secret("passer") });
    await shows(({ rooms }) => rooms.length === 0);
    passerBy.drop();
    await shows(({ rooms }) => rooms.length === 1);

    const guest = await server.join({ code, seat: "team1" });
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
    const [one, other] = [await server.join(options()), await server.join(options())];
    await shows(({ rooms }) => rooms.length === 2);
    one.drop();
    other.room.send("configure", { listed: false });
    await shows(({ rooms, playing }) => rooms.length + playing.length === 0);
  });
});
