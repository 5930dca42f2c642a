import assert from "node:assert/strict";
import { useSqlite } from "./support/databases.ts";
import { concede } from "./support/events.ts";
import { AWAY, freshCode, secret } from "./support/players.ts";
import { useServer } from "./support/rooms.ts";
import { until } from "./support/wait.ts";

/** Team 1 throws first. */
const SETTINGS = { position: { hammer: 2, thrown: 0, stones: [] } };
const MINUTE = 60_000;
const problemOf = async (player, ...message) => (await player.refusalOf(...message)).problem.code;
const concession = ({ state }, team) => ["concede", { matchId: state.matchId, team }];

async function lock(owner, locked = true) {
  owner.room.send("lockSeats", { locked });
  await until(() => owner.state.seatsLocked === locked);
}

async function grant(decider, asker, allowed = true) {
  await until(() => decider.state.requests.some(({ player }) => player === asker.me.id));
  decider.room.send("allow", { player: asker.me.id, allowed });
  await until(
    () =>
      !asker.state.requests.some(({ declined }) => !declined) &&
      (allowed || asker.state.requests.length > 0),
  );
  await until(() => !decider.state.requests.some(({ declined }) => !declined));
}

describe("a room's owner", () => {
  let database;
  const server = useServer(async () => ({
    DATABASE_URL: (database = await useSqlite().fresh()).url,
  }));

  /** Ann owns it and has Team 1, and Bob has Team 2. */
  async function room(settings = {}) {
    const code = freshCode();
    const come = (name, seat) =>
      server.join({
        code,
        name,
        device: secret(name),
        seat,
        settings: { ...SETTINGS, ...settings },
      });
    /** Closes the room as a restart does, and lets so many ms go by. */
    async function restart(later = 0) {
      await server.room(code).disconnect(4001);
      await until(() => !server.room(code));
      await until(
        async () =>
          (await database.query(`select * from seats where code = '${code}' and left_at is null`))
            .length === 0,
      );
      await database.query(`update seats set left_at = left_at - ${later} where code = '${code}';
        update matches set touched_at = touched_at - ${later} where code = '${code}'`);
    }
    return {
      code,
      come,
      restart,
      ann: await come("Ann", "team1"),
      bob: await come("Bob", "team2"),
    };
  }

  async function late(seat = "team2") {
    const all = await room();
    await all.ann.play(AWAY);
    return { ...all, cy: await all.come("Cy", seat) };
  }

  it("is the first to sit down, and leaves a plain link's seats open to all", async () => {
    const code = freshCode();
    const [first, second] = [await server.join({ code }), await server.join({ code })];
    assert.equal(first.state.owner, 0);
    await second.sit("team2");
    await first.sit("both");
    await first.play(AWAY);
    await server.join({ code, seat: "team2" });
    assert.deepEqual([first.state.owner, first.state.seatsLocked], [second.me.id, false]);
  });

  it("can lock the seats, after which only someone who had a seat gets it back", async () => {
    const { ann, bob, come } = await room();
    await lock(ann);
    const cy = await come("Cy");
    assert.equal(await problemOf(cy, "sit", { seat: "team1" }), "roomLocked");
    for (const seat of ["team1", "both"])
      assert.equal(await problemOf(bob, "sit", { seat }), "roomLocked");
    await bob.sit("watch");
    await bob.sit("team2");
    await ann.sit("both");
    await lock(ann, false);
    await cy.sit("team1");
  });

  it("is asked for a seat, and can give it or turn it down", async () => {
    const { ann, come } = await room();
    await lock(ann);
    const [cy, di] = [await come("Cy"), await come("Di")];
    cy.room.send("ask", { seat: "team2" });
    await until(() => ann.state.requests.length > 0);
    assert.deepEqual(ann.state.requests.toJSON(), [
      { player: cy.me.id, name: "Cy", wants: "team2", deciders: [ann.me.id], declined: false },
    ]);
    await grant(ann, cy);
    await until(() => cy.me.seat === "team2");

    di.room.send("ask", { seat: "team1" });
    await grant(ann, di, false);
    assert.deepEqual(
      [di.me.seat, await problemOf(di, "ask", { seat: "team1" })],
      ["watch", "askedLately"],
    );
  });

  it("can remove a person, who may then only watch, and can undo that", async () => {
    const { ann, bob, come } = await room();
    ann.room.send("remove", { player: bob.me.id });
    await until(() => bob.me.removed && bob.me.seat === "watch");
    const again = await come("Bob");
    assert.equal(await problemOf(again, "sit", { seat: "team2" }), "removed");
    assert.equal(await problemOf(ann, "remove", { player: ann.me.id }), "cannotRemove");
    assert.equal(await problemOf(ann, "remove", { player: 99 }), "noSuchPerson");
    ann.room.send("allow", { player: bob.me.id });
    await until(() => !again.me.removed && again.me.seat === "team2");
  });

  it("keeps the room, its lock, its removals and its requests through a rematch and a restart", async () => {
    const { ann, bob, come, restart } = await room();
    const pest = await come("Pest", "team1");
    ann.room.send("remove", { player: pest.me.id });
    await lock(ann);
    (await come("Cy")).room.send("ask", { seat: "team2" });
    concede(bob);
    await until(() => ann.state.phase === "over" && ann.state.requests.length > 0);
    const { matchId } = ann.state;
    for (const player of [ann, bob]) player.room.send("rematch", { matchId });
    await until(() => ann.state.matchId !== matchId);
    await restart();

    const [stranger, back] = [await come("Eve"), await come("Pest")];
    assert.deepEqual(
      [stranger.state.owner, stranger.state.seatsLocked, stranger.state.requests[0].name],
      [ann.me.id, true, "Cy"],
    );
    assert.equal(await problemOf(stranger, "sit", { seat: "team1" }), "roomLocked");
    assert.equal(await problemOf(back, "sit", { seat: "team1" }), "removed");
    assert.equal((await come("Bob")).me.seat, "team2");
  });

  it("has the longest seated stand in after five minutes away, who cannot remove them", async () => {
    const { ann, come, restart } = await room();
    await come("Cy", "team2");
    await restart(4 * MINUTE);
    assert.equal((await come("Bob")).state.owner, ann.me.id);
    await restart(MINUTE);
    const [cy, bob] = [await come("Cy"), await come("Bob")];
    await until(() => cy.state.owner === bob.me.id);
    await lock(bob);
    assert.equal(await problemOf(bob, "remove", { player: ann.me.id }), "cannotRemove");
    await come("Ann");
    await until(() => bob.state.owner === ann.me.id);
  });

  it("keeps nobody out once no player has been there for a week, since browsers forget", async () => {
    const { ann, come, restart } = await room();
    await lock(ann);
    await restart(6 * 24 * 60 * MINUTE);
    assert.equal(await problemOf(await come("Forgetful"), "sit", { seat: "team1" }), "roomLocked");
    await restart(24 * 60 * MINUTE);
    await come("Forgetful", "team1");
    assert.equal((await come("Also forgetful", "team2")).state.seatsLocked, false);
  });

  describe("in a listed room", () => {
    it("finds it locked once both teams have someone, also after a restart", async () => {
      const { ann, come, restart } = await room({ listed: true });
      await until(() => ann.state.seatsLocked);
      await restart();
      await come("Ann");
      const stranger = await come("Eve");
      for (const seat of ["team1", "team2"])
        assert.equal(await problemOf(stranger, "sit", { seat }), "roomLocked");
    });

    it("is listed again if the opponent leaves before the first stone, but not after it", async () => {
      const { ann, bob, come } = await room({ listed: true });
      await bob.room.leave();
      await until(() => !ann.state.seatsLocked && ann.state.players.size === 1);
      const cy = await come("Cy", "team2");
      await ann.play(AWAY);
      await cy.room.leave();
      assert.equal(await problemOf(await come("Eve"), "sit", { seat: "team2" }), "roomLocked");
    });

    it("finds it locked again when a new opponent follows one who was removed", async () => {
      const { ann, bob, come } = await room({ listed: true });
      ann.room.send("remove", { player: bob.me.id });
      await lock(ann);
      await lock(ann, false);
      await come("Cy", "team2");
      assert.equal(await problemOf(await come("Eve"), "sit", { seat: "team2" }), "roomLocked");
    });

    it("can unlock it, and it stays so", async () => {
      const { ann, come } = await room({ listed: true });
      await lock(ann, false);
      await come("Cy", "team1");
      await come("Di", "team2");
    });
  });

  describe("and someone who sat down after the first stone", () => {
    it("can throw, but not concede or rename, even while the earlier player is away", async () => {
      const { bob, cy, come, restart } = await late();
      await bob.room.leave();
      await cy.play(AWAY);
      assert.equal(await problemOf(cy, "badge", { team: 2, name: "Mine" }), "needsAgreement");
      await restart(60 * MINUTE);
      const back = await come("Cy");
      assert.equal(back.state.owner, back.me.id, "stands in");
      assert.equal(await problemOf(back, ...concession(back, 2)), "needsAgreement");
      back.room.send("ask");
      assert.equal(await problemOf(back, "allow", { player: back.me.id }), "needsAgreement");
    });

    for (const who of ["bob", "ann"])
      it(`can once ${who === "ann" ? "the owner" : "the earlier player"} agrees, and the record names them`, async () => {
        const all = await late();
        all.cy.room.send("ask");
        await grant(all[who], all.cy);
        concede(all.cy);
        await until(() => all.ann.state.concededBy === "Cy");
        const { actions } = await server.json(`api/matches/${all.ann.state.matchId}`);
        assert.deepEqual(actions.at(-1), { type: "concede", team: 2, by: "Cy" });
      });

    it("can once the match has been idle for a day", async () => {
      const { come, restart } = await late();
      await restart(24 * 60 * MINUTE);
      const cy = await come("Cy");
      concede(cy);
      await until(() => cy.state.phase === "over");
    });

    it("is also a player who has crossed to the other team, but not one who has come back", async () => {
      const { ann, bob } = await late();
      await bob.sit("team1");
      assert.equal(await problemOf(bob, ...concession(bob, 1)), "needsAgreement");
      await bob.sit("team2");
      concede(bob);
      await until(() => ann.state.winner === 1);
    });

    it("is no latecomer to a team that had nobody, or in the rematch", async () => {
      const code = freshCode();
      const first = await server.join({ code, seat: "team1", settings: SETTINGS });
      await first.play(AWAY);
      const [rival, mate] = [
        await server.join({ code, seat: "team2" }),
        await server.join({ code, seat: "team1" }),
      ];
      concede(rival);
      await until(() => first.state.phase === "over");
      const { matchId } = first.state;
      for (const player of [first, rival]) player.room.send("rematch", { matchId });
      await until(() => mate.state.matchId !== matchId);
      await mate.play(AWAY);
      concede(mate);
      await until(() => first.state.winner === 2);
    });
  });

  describe("and the settings", () => {
    it("are for players alone once someone is seated, and give nobody's seat to the computer", async () => {
      const { ann, bob, come } = await room();
      assert.equal(await problemOf(await come("Cy"), "configure", { ends: 2 }), "sitToConfigure");
      bob.drop();
      for (const team of [2, "both"])
        assert.equal(
          await problemOf(ann, "configure", { computer: { team, level: "club" } }),
          "teamHasPlayer",
        );
    });

    it("can be put right by the owner after someone else has used up the changes", async () => {
      const { code, ann, bob } = await room();
      const { live } = server.room(code).hosted;
      const change = (count) =>
        live.move("configure", { name: "", seat: "team2" }, { ends: 1 + (count % 2) });
      for (let count = 0; count < 600; count++) await change(0);
      for (let count = 1; count <= 500; count++) await change(count);
      assert.equal(await problemOf(bob, "configure", { ends: 5 }), "tooManyChanges");
      ann.room.send("configure", { ends: 6 });
      await until(() => ann.state.settings.ends === 6);
    });
  });
});
