import assert from "node:assert/strict";
import { onBothDatabases } from "./support/databases.ts";
import { concede, makeEvent } from "./support/events.ts";
import { AWAY, join } from "./support/players.ts";
import { postPush, startPushService } from "./support/push-service.ts";
import { usePush } from "./support/pushing.ts";
import { until } from "./support/wait.ts";

onBothDatabases("sending a push", (databases) => {
  const world = usePush(databases);

  it("waits as long as the service asks, outlives a kill, and is not repeated when the room opens again", async () => {
    await world.server.stop();
    await world.spawn();
    const { code, browser, ann } = await world.withBobAway({
      answers: [[429, { "Retry-After": "3" }]],
    });
    const { key } = await world.server.json("api/push/key");
    await ann.play(AWAY);
    const first = await browser.push(1);
    await until(
      async () =>
        (await world.database.query("select not_before from subscriptions"))[0].not_before > 0,
    );
    await until(
      async () =>
        (await world.database.query("select due_at from notices"))[0].due_at < first.at + 9000,
    );
    await world.server.stop();
    await world.start();
    assert.ok((await browser.push(2)).at >= first.at + 3000);
    assert.deepEqual(await world.server.json("api/push/key"), { key });

    await world.settled();
    concede(
      await join(world.server.url, { code, seat: "watch" }).then(
        async (cy) => (await cy.sit("team1"), cy),
      ),
    );
    await world.settled("over");
    assert.equal(browser.titles().filter((title) => title === "Your turn").length, 2);
  });

  it("is done once for each of many, by two processes that share the store", async () => {
    const matches = await Promise.all(Array.from({ length: 12 }, () => world.withBobAway()));
    await world.spawn();
    await Promise.all(matches.map(({ ann }) => ann.play(AWAY)));
    await Promise.all(matches.map(({ browser }) => browser.push(1)));
    await world.settled();
    for (const { browser } of matches) assert.deepEqual(browser.titles(), ["Your turn"]);
  });

  it("forgets a subscription that is gone, follows no redirect, and holds up no throw", async () => {
    const elsewhere = { Location: `${world.service.origin}/elsewhere` };
    const all = await Promise.all(
      [[410], [307, elsewhere], ["silent"]].map(async (answer) => {
        const match = await world.withBobAway({ answers: [answer] });
        await match.ann.play(AWAY);
        await match.browser.push(1);
        return match;
      }),
    );
    await all[2].ann.sit("both");
    await all[2].ann.throwAway(2);
    await until(
      async () => (await world.database.query("select device from subscriptions")).length === 2,
    );
    assert.deepEqual([world.service.strays, all[1].browser.posts.length], [0, 1]);
  });
});

describe("a push service", () => {
  const world = usePush();

  it("that answers 406 is tried again", async () => {
    const { browser, ann } = await world.withBobAway({ answers: [[406]] });
    await ann.play(AWAY);
    assert.equal((await browser.push(2)).status, 201);
  });

  it("that never answers holds up no other", async () => {
    const silent = await startPushService();
    try {
      await world.server.stop();
      await world.start({ PUSH_ORIGINS: `${world.service.origin},${silent.origin}` });
      const event = await makeEvent(world.server.url, { teams: 8 });
      const phones = Array.from({ length: 160 }, () => silent.browser(["silent"], ["silent"]));
      for (const [at, { device, subscription }] of phones.entries()) {
        await postPush(world.server.url, "subscribe", { device, subscription });
        await event.post(`/teams/t${1 + (at % 8)}/join`, { device });
      }
      const { browser, ann } = await world.withBobAway();
      const reached = () => phones.filter(({ posts }) => posts.length > 0).length;
      await world.call(event);
      await until(() => reached() > 0);
      await ann.play(AWAY);
      await browser.push(1);
      assert.ok(reached() < phones.length, "it went ahead of those that had waited longer");
    } finally {
      silent.close();
    }
  });
});
