import { Client } from "@colyseus/sdk";
import { BUTTON_BROOM, SPEED_TABLE } from "../../../shared/weights.ts";
import { until } from "./wait.ts";

export const call = (weight = "7", x = BUTTON_BROOM.x, curl = "cw") => ({
  broom: { x, y: 0 },
  speed: SPEED_TABLE[weight],
  curl,
});
export const DRAW = call();
/** Wide of everything, and out at the side almost at once. */
export const AWAY = { broom: { x: 2.3, y: -30 }, speed: 4, curl: "cw" };

/** World rules, with Team 2 to throw at Team 1's centre guard: to `PEEL` it, or to `TICK` it. */
export const GUARDED = {
  rules: "world",
  position: { hammer: 2, thrown: 1, stones: [{ team: 1, x: 0, y: -3 }] },
};
export const PEEL = call("peel", -0.2);
export const TICK = call("8", -0.95);

let rooms = 0;
export const freshCode = () => `ROOM-${process.pid}-${++rooms}`;
export const secret = (name) => `${name}-0123456789abcdef`;

const joined = new Set();

/** Everyone who is still in a room leaves it. */
export const leaveRooms = () =>
  Promise.all([...joined].map((room) => room.connection.isOpen && room.leave()));

/** Joins over a real socket. `server` is an SDK client or an address. */
export async function join(server, { seat, ...options }) {
  const sdk = typeof server === "string" ? new Client(server) : server;
  const room = await sdk.joinOrCreate("curling", options);
  room.reconnection.enabled = false;
  joined.add(room);
  room.onLeave(() => joined.delete(room));
  const refusals = [];
  room.onMessage("refused", (refusal) => refusals.push(refusal));
  await until(() => room.state.players?.has(room.sessionId));

  const player = {
    room,
    refusals,
    state: room.state,
    get me() {
      return room.state.players.get(room.sessionId);
    },
    async sit(chosen) {
      room.send("sit", { seat: chosen });
      await until(() => player.me.seat === chosen);
    },
    release: (shot = DRAW) => room.send("throw", { shot: room.state.shot, ...shot }),
    /** Throws, and waits for the stones to stop. */
    async play(shot = DRAW) {
      const before = room.state.shot;
      player.release(shot);
      await until(() => room.state.shot > before || refusals.length > 0);
      if (refusals.length > 0) throw new Error(refusals.shift().message);
    },
    /** Keeps sending `effort()` for the stone on its way, until it rests or the socket closes. */
    async sweep(effort = () => 1, side = undefined) {
      const { shot } = room.state;
      const timer = setInterval(
        () => room.connection.isOpen && room.send("sweep", { shot, effort: effort(), side }),
        60,
      );
      await until(() => room.state.shot > shot || !room.connection.isOpen).finally(() =>
        clearInterval(timer),
      );
    },
    async decide(choice) {
      room.send("decide", { shot: room.state.shot, choice });
      await until(() => room.state.phase !== "deciding");
    },
    async throwAway(count) {
      for (let thrown = 0; thrown < count; thrown++) await player.play(AWAY);
    },
    async refusalOf(type, message) {
      room.send(type, message);
      return until(() => refusals.shift(), `a refusal of ${type}`);
    },
    /** Loses the socket, as a phone does: with no close code, which counts as a drop. */
    drop: () => room.connection.transport.ws.close(),
  };
  if (seat) await player.sit(seat);
  return player;
}
