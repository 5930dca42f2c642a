/** An upgrade that moves one of these private parts fails here by name. */
import assert from "node:assert/strict";
import { once } from "node:events";
import { matchMaker } from "@colyseus/core";
import { RedisPresence } from "@colyseus/redis-presence";
import { Redis } from "ioredis";
import { WebSocket } from "ws";
import { RAPIER, setVelocity, stepWorld } from "../../shared/physics/rapier.ts";
import { onEveryFrame } from "../../shared/protocol/frames.ts";
import { HEARTBEAT_MS } from "../../shared/protocol/room.ts";
import {
  connectionsOf,
  disposeNow,
  dropIfUnread,
  localListing,
  MONITOR_METHODS,
} from "../colyseus/internals.ts";
import { MAX_BACKLOG } from "../process/limits.ts";
import { openSocket } from "./support/bare-join.ts";
import { freshCode } from "./support/players.ts";
import { useRedis } from "./support/redis.ts";
import { useServer } from "./support/rooms.ts";
import { until } from "./support/wait.ts";

describe("the private parts of Colyseus", () => {
  const server = useServer();
  const roomOf = ({ room }) => server.room(room.roomId);

  it("a clock's now can be replaced, so that the calendar does not move it", async () => {
    const { clock } = roomOf((await server.pair()).lead);
    const [before, realNow] = [clock.elapsedTime, Date.now];
    Date.now = () => realNow() + 3_600_000;
    clock.tick();
    Date.now = realNow;
    assert.ok(clock.elapsedTime - before < 3_600_000 && clock.now !== realNow);
  });

  it("_events disposes of a room in which a dropped player may still reconnect", async () => {
    const { code, lead, hammer } = await server.pair();
    lead.drop();
    await until(() => !hammer.state.players.get(lead.room.sessionId).connected);
    disposeNow(roomOf(hammer));
    await until(() => !server.room(code), "disposal", 10_000);
  });

  it("_listing is what matchmaking knows of a room", async () => {
    const { code } = await server.pair();
    assert.equal(localListing(code), await matchMaker.driver.findOne({ roomId: code }));
    assert.equal(localListing("NO-SUCH-ROOM"), undefined);
  });

  it("_onMessage sees each frame, and moves an idle room's clock on for it", async () => {
    const { lead } = await server.pair();
    const { clock } = roomOf(lead);
    const before = Date.now();
    clock.currentTime -= 5000;
    await lead.refusalOf("no such message");
    assert.ok(clock.currentTime >= before);
  });

  it("_enqueuedMessages holds what a client is sent until it acknowledges its join", async () => {
    const reservation = await matchMaker.joinOrCreate("curling", { code: freshCode() });
    const socket = await openSocket(server, reservation);
    const [client] = server.room(reservation.roomId).clients;
    dropIfUnread(client);
    assert.equal(client.ref.readyState, WebSocket.OPEN);
    for (let sent = 0; sent <= MAX_BACKLOG.messages; sent++) client.send("refused");
    dropIfUnread(client);
    await once(socket, "close");
  });

  it("the monitor's buttons are methods of a room", async () => {
    const room = roomOf(await server.join({ code: freshCode() }));
    assert.deepEqual(
      MONITOR_METHODS.filter((name) => typeof room[name] !== "function"),
      [],
    );
  });

  it("transport.ws is the SDK's socket, which also gets the heartbeat", async () => {
    const { room } = await server.join({ code: freshCode() });
    let heard;
    onEveryFrame(room, ({ byteLength }) => (heard ||= byteLength === 1));
    server.jump(HEARTBEAT_MS / 1000);
    await until(() => heard);
  });

  describe("in a cluster", () => {
    const redis = useRedis();

    it("pub and sub are the two connections of presence", async () => {
      const presence = new RedisPresence(new Redis(redis.url));
      const answers = await Promise.all(
        [...new Set(connectionsOf(presence))].map((each) => each.ping()),
      );
      await Promise.all(connectionsOf(presence).map((each) => each.quit()));
      assert.deepEqual(answers, ["PONG", "PONG"]);
    });
  });
});

/** Where two stones, a metre apart, lie after `step`. */
function placesAfter(step) {
  const world = new RAPIER.World({ x: 0, y: 0 });
  const bodies = [0, 1].map((y) =>
    world.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(0.1 * y, y)),
  );
  for (const body of bodies) world.createCollider(RAPIER.ColliderDesc.ball(0.145), body);
  step(world, bodies[0]);
  const places = bodies.map((body) => ({ ...body.translation() }));
  world.free();
  return places;
}

describe("the private parts of Rapier", () => {
  it("the raw step and velocity do what the public ones do", () => {
    const raw = placesAfter((world, body) => {
      setVelocity(world, body.handle, 0, 2);
      for (let count = 0; count < 120; count++) stepWorld(world);
    });
    const usual = placesAfter((world, body) => {
      body.setLinvel({ x: 0, y: 2 }, false);
      for (let count = 0; count < 120; count++) world.step();
    });
    assert.deepEqual(raw, usual);
    assert.ok(raw[1].y > 1.1);
  });

  it("it keeps the first performance that it finds, and so never reads the real clock", () => {
    let reads = 0;
    performance.now = () => ++reads;
    try {
      placesAfter(stepWorld);
    } finally {
      delete performance.now;
    }
    assert.equal(reads, 0);
  });
});
