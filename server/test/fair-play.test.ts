import assert from "node:assert/strict";
import { claim, joinAs } from "./support/accounts.ts";
import { freshCode } from "./support/players.ts";
import { useServer } from "./support/rooms.ts";
import { until } from "./support/wait.ts";

const problemOf = async (player, ...message) => (await player.refusalOf(...message)).problem.code;

describe("what one team cannot do to the other", () => {
  const server = useServer();

  it("undo its power play, though other settings still change", async () => {
    const {
      code,
      lead: other,
      hammer: chooser,
    } = await server.pair({ settings: { rules: "doubles" } });
    await chooser.decide("powerLeft");
    const position = { hammer: 1, thrown: 0, stones: [] };
    for (const change of [{ rules: "classic" }, { position }])
      assert.equal(await problemOf(other, "configure", change), "fixedByChoice");
    for (const seat of ["watch", "both"]) {
      const third = await server.join({ code, seat });
      assert.equal(await problemOf(third, "configure", { rules: "world" }), "fixedByChoice");
    }
    other.room.send("configure", { rules: "doubles", ends: 4, pace: "real" });
    await until(() => other.state.settings.ends === 4);
    assert.deepEqual([other.state.powerPlay, other.state.phase], [true, "aiming"]);

    chooser.room.send("configure", { rules: "world" });
    await until(() => other.state.settings.rules === "world");
  });

  it("change the terms on which it is waiting for a rated match", async () => {
    const code = freshCode();
    const options = { code, seat: "team1", settings: { rated: true } };
    const host = await joinAs(server.url, await claim(server.url), options);
    assert.equal(
      await problemOf(await server.join({ code }), "configure", { ends: 1 }),
      "playersOnly",
    );
    host.room.send("configure", { ends: 2 });
    await until(() => host.state.settings.ends === 2);
  });

  it("take its name", async () => {
    const { lead, hammer } = await server.pair();
    const [one, two] = lead.me.seat === "team1" ? [lead, hammer] : [hammer, lead];
    one.room.send("badge", { team: 1, name: "Zoë" });
    await until(() => two.state.teams[0].name === "Zoë");
    for (const name of ["Team 1", "team  1", "ZOE\u0308"])
      assert.equal(await problemOf(two, "badge", { team: 2, name }), "otherTeamsName", name);
  });
});
