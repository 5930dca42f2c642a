import assert from "node:assert/strict";
import { PASSWORD, post } from "./support/accounts.ts";
import { useSqlite } from "./support/databases.ts";
import { troubleDisk } from "./support/disk.ts";
import { makeEvent } from "./support/events.ts";
import { AWAY, DRAW, freshCode, join, secret } from "./support/players.ts";
import { useHoglines } from "./support/process.ts";
import { until } from "./support/wait.ts";

const sent = (player, type, message, shown) => ({
  player,
  ask: () => player.room.send(type, message),
  shown,
});

function posted(request) {
  const change = {
    ask: () => request().then(({ status }) => (change.status = status)),
    shown: () => change.status === 200,
  };
  return change;
}

const shownOf = (all) => Object.keys(all).filter((kind) => all[kind].shown());

describe("what is shown or acknowledged", () => {
  const start = useHoglines({ TIME_SCALE: "1000", RATE_LIMITS: "off" });
  let server;
  beforeEach(async () => (server = await start({ DATABASE_URL: (await useSqlite().fresh()).url })));
  const solo = (code = freshCode()) =>
    join(server.url, { code, device: secret(code), seat: "both" });

  /** One of each kind of change, with a way to ask for it and a way to tell that it has been shown. */
  async function changes() {
    const [thrower, conceder, owner, named] = await Promise.all([solo(), solo(), solo(), solo()]);
    await thrower.play(AWAY);
    const { code } = owner.state;
    const [sitter, pest] = [
      await join(server.url, { code: freshCode(), device: secret("sitter") }),
      await join(server.url, { code, device: secret("pest") }),
    ];
    const event = await makeEvent(server.url, { teams: 1 });
    return {
      throw: sent(
        thrower,
        "throw",
        { shot: 1, ...DRAW },
        () => thrower.state.shot > 1 || thrower.state.phase === "sliding",
      ),
      result: sent(
        conceder,
        "concede",
        { matchId: conceder.state.matchId, team: 1 },
        () => conceder.state.phase === "over",
      ),
      seat: sent(sitter, "sit", { seat: "team1" }, () => sitter.me.seat === "team1"),
      name: sent(named, "name", { name: "Zoë" }, () => named.me.name === "Zoë"),
      lock: sent(owner, "lockSeats", { locked: true }, () => owner.state.seatsLocked),
      removal: sent(owner, "remove", { player: pest.me.id }, () => pest.me.removed === true),
      account: posted(() => post(server.url, "claim", { name: "Ann", password: PASSWORD })),
      entry: posted(() => event.post("/teams", { name: "Otters" })),
    };
  }

  it("waits for its sync, while the rooms' thread goes on", async function () {
    const [all, talker] = [await changes(), await solo()];
    const disk = await troubleDisk(this, server, "hang");
    try {
      for (const { ask } of Object.values(all)) ask();
      await until(() => disk.syncs() > 0);
      // Each of these is a round trip and a patch, so anything that did not wait has come by the last.
      for (const weight of ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"]) {
        talker.room.send("aim", { shot: 0, broom: DRAW.broom, curl: "cw", weight });
        await until(() => talker.state.aim?.weight === weight);
      }
      assert.deepEqual(shownOf(all), []);
    } finally {
      await disk.mend();
    }
    await until(() => shownOf(all).length === Object.keys(all).length, "every change to be shown");
  });

  it("is refused, and never shown, if its sync fails", async function () {
    const all = await changes();
    const disk = await troubleDisk(this, server, "fail");
    try {
      for (const [kind, { player, ask }] of Object.entries(all)) {
        const status = await ask();
        if (player)
          assert.equal((await until(() => player.refusals.shift(), kind)).reason, "unavailable");
        else assert.equal(status, 503, kind);
      }
      assert.deepEqual(shownOf(all), []);
      assert.equal(
        (await server.json(`api/matches/${all.result.player.state.matchId}/outline`)).phase,
        "aiming",
      );
    } finally {
      await disk.mend();
    }
    await all.throw.player.play();
  });

  it("shares its sync with the writes of other rooms", async function () {
    const players = await Promise.all(Array.from({ length: 40 }, () => solo()));
    const disk = await troubleDisk(this, server, "slow");
    await Promise.all(players.map((player) => player.play(AWAY))).finally(disk.mend);
    // Each throw is three writes: that the match is being played, the call, and the outcome.
    assert.ok(
      disk.syncs() >= 3 && disk.syncs() < (3 * players.length) / 2,
      `${disk.syncs()} syncs`,
    );
  });
});
