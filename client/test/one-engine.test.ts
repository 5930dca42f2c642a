import { expose, wrap } from "comlink";
import assert from "node:assert/strict";
import { newHeader } from "../../server/matches/create.ts";
import { freshCode } from "../../server/test/support/players.ts";
import { useServer } from "../../server/test/support/rooms.ts";
import { changed, DEFAULT_SETTINGS } from "../../shared/match/settings.ts";
import { sentenceFor } from "../../shared/problems.ts";
import { engine } from "../engine/engine.ts";
import { useBlankPage } from "./support/no-browser.ts";
import { until } from "./support/wait.ts";

const TIME_SCALE = 100;
const SETTINGS = {
  rules: "world",
  ends: 2,
  stones: 4,
  delivery: "pro",
  sweeping: true,
  ice: "unknown",
  tiebreak: "draw",
  computer: { team: 2, level: "club" },
};
const WEIGHTS = ["6", "normal", "7", "3"];

/** Throws and sweeps each of Team 1's stones, as its player would. Gives the last state. */
async function playThrough(game) {
  for (;;) {
    const { state } = await until(() => {
      const view = game.view.value;
      if (view?.panel.kind === "result") game.dismissResult();
      if (view?.panel.kind === "decision") game.decide(view.state.choices[0]);
      return (view?.mayThrow || view?.state.phase === "over") && view;
    });
    if (state.phase === "over") return state;
    game.adjustAim((aim) => ({ ...aim, weight: WEIGHTS[Math.floor(state.shot / 2) % 4] }));
    game.sweep(0.75);
    game.throwStone();
    await until(() => game.view.value.state.shot > state.shot);
    game.sweep(0);
  }
}

describe("the page's controller", () => {
  const server = useServer({ TIME_SCALE: String(TIME_SCALE) });
  const page = useBlankPage();
  const open = [];
  afterEach(() => open.splice(0).forEach((game) => game.connection.close()));

  const ports = [];
  after(() => ports.forEach((port) => port.close()));
  /** As to the worker, but within this thread. */
  function portToEngine() {
    const { port1, port2 } = new MessageChannel();
    expose(engine, port1);
    ports.push(port1, port2);
    return port2;
  }

  /** These look at the page as they load. */
  async function controllerOver(kind, code, options) {
    page.open(server.url);
    const { MatchController } = await import("../pages/match/controller.ts");
    const { SocketConnection } = await import("../connection/socket.ts");
    const { LocalConnection } = await import("../connection/local.ts");
    const connect = (listener) =>
      kind === "socket"
        ? new SocketConnection(() => ({ code, settings: options.settings }), listener)
        : new LocalConnection(
            Promise.resolve({
              engine: wrap(portToEngine()),
              record: options.record,
              options: { timeScale: TIME_SCALE },
            }),
            listener,
          );
    const game = new MatchController({ code, settings: {}, notes: [], seat: "team1" }, connect);
    open.push(game);
    return game;
  }

  const local = (settings) => {
    const record = {
      ...newHeader(changed(DEFAULT_SETTINGS, settings), { hammer: 2 }),
      actions: [],
    };
    return controllerOver("local", "HERE", { record });
  };

  it("plays a swept match against the computer to the same record, over a socket and with no server", async () => {
    const overSocket = await playThrough(
      await controllerOver("socket", freshCode(), { settings: SETTINGS }),
    );
    const { conditions, actions, ...header } = await server.json(
      `api/matches/${overSocket.matchId}`,
    );
    const sweepers = actions.flatMap((action) => action.sweepers ?? []);
    assert.deepEqual([...new Set(sweepers.map(({ name }) => name).filter(Boolean))].toSorted(), [
      "Computer",
      "Player 1",
    ]);

    const game = await controllerOver("local", "HERE", { record: { ...header, actions: [] } });
    const inPage = await playThrough(game);
    assert.deepEqual(JSON.parse(JSON.stringify(await game.connection.record())), {
      ...header,
      actions,
    });
    for (const state of [overSocket, inPage]) assert.deepEqual(state.conditions, conditions);
    assert.deepEqual(
      [inPage.winner, inPage.scoreboard],
      [overSocket.winner, overSocket.scoreboard],
    );
    await until(() => game.ends.get(header.id, inPage.end)?.shots.length > 0);
  });

  it("gives up only the request that was refused", async () => {
    const game = await controllerOver("socket", freshCode(), {});
    await until(() => game.view.value?.seat === "team1");
    game.rename("Team 2", 1);
    game.rename("Ann");
    const waiting = [];
    const stop = game.notices.message.subscribe(
      (said) => said && waiting.push([1, "name"].map((topic) => game.pending.waitingOn(topic))),
    );
    await until(() => waiting.length > 0);
    stop();
    assert.deepEqual(waiting, [[undefined, "Ann"]]);
  });

  it("is refused by the same rules with no server, and can have a rematch there", async () => {
    const game = await local({ ends: 1 });
    const { state } = await until(() => game.view.value?.mayThrow && game.view.value);
    game.rematch();
    await until(() => game.notices.message.value === sentenceFor({ code: "notOver" }));
    game.send("concede", { matchId: state.matchId, team: 1 });
    await until(() => game.view.value.state.winner === 2);
    game.rematch();
    await until(() => game.view.value.state.matchId !== state.matchId);
    assert.deepEqual(
      [game.view.value.state.phase, (await game.connection.record()).actions],
      ["aiming", []],
    );
  });
});
