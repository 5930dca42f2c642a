import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { freshCode, join } from "../../server/test/support/players.ts";
import { replay } from "../../shared/match/advance.ts";
import { seeded } from "../../shared/random.ts";
import { timelineOf } from "../../shared/record/timeline.ts";
import { stateOf } from "../sheet/match-state.ts";
import { endResult, matchResult } from "../sheet/words/results.ts";
import { useBrowser } from "./support/browsers.ts";
import { holding } from "./support/phone.ts";
import { until } from "./support/wait.ts";

const STEPS = 120;
/** A few stones finish the first end, so that a run sees ends scored as well as matches finished. */
const SETTINGS = [
  { ends: 1, position: { hammer: 2, thrown: 13, stones: [] } },
  { ends: 2, position: { hammer: 1, thrown: 14, stones: [] } },
  { ends: 1, rules: "world", position: { hammer: 2, thrown: 14, stones: [] } },
];

/** The match of `record` after so many throws, before anyone conceded. */
function momentOf(record, shot) {
  const rests = record.actions.flatMap(({ type }, index) => (type === "rest" ? [index + 1] : []));
  return replay({ ...record, actions: record.actions.slice(0, rests[shot - 1] ?? 0) });
}

describe("three devices that come and go at random", () => {
  const world = useBrowser();
  let script;

  before(async () => {
    const entry = fileURLToPath(new URL("support/bare-match.ts", import.meta.url));
    const lib = { entry, formats: ["iife"], name: "bare" };
    const [{ output }] = await build({
      configFile: false,
      logLevel: "error",
      build: { lib, write: false },
    });
    script = output.find(({ type }) => type === "chunk").code;
  });

  /** A device that last chose Team 1. It has `cards`, all that it ever showed, and the seats that it `asked` for. */
  async function device(name, code) {
    const self = { name, cards: [], asked: new Set(["watch"]), played: new Set() };
    const phone = await world.open("healthz", {
      ...holding({ team: "team1", name }),
      bypassCSP: true,
    });
    const { page } = phone;
    await page.exposeFunction("report", (card) => self.cards.push(card));
    await page.route("**/matchmake/**", (route) =>
      self.where === "offline" ? route.abort() : route.continue(),
    );
    await page.addInitScript(
      "WebSocket = new Proxy(WebSocket, { construct: (Real, args) => (window.socket = new Real(...args)) })",
    );
    return Object.assign(self, {
      where: "gone",
      run: (work, argument) => page.evaluate(work, argument),
      async come() {
        const gone = self.where === "gone";
        self.where = "here";
        if (!gone) return page.evaluate(() => dispatchEvent(new Event("online")));
        // Any page of the server's will do to run the controller in.
        await page.goto(`${world.server.url}healthz?room=${code}`);
        await page.addScriptTag({ content: script });
      },
      go: () => ((self.where = "gone"), page.goto(`${world.server.url}healthz`)),
      drop: () => ((self.where = "offline"), page.evaluate(() => window.socket.close())),
    });
  }

  for (const [seed, settings] of SETTINGS.entries()) {
    it(`see only true cards, sit only where they ask to, and are each shown every result (seed ${seed})`, async () => {
      const random = seeded(2026 + seed);
      const pick = (list) => list[Math.floor(random() * list.length)];
      const code = freshCode();
      const { state, room, refusalOf } = await join(world.server.url, { code, settings });
      const devices = [
        await device("Ann", code),
        await device("Bob", code),
        await device("Cy", code),
      ];
      const playerOf = ({ name }) =>
        [...state.players.values()].findLast((each) => each.name === name);
      const finished = new Set();
      room.onStateChange(() => state.phase === "over" && finished.add(state.matchId));

      /** Until the stones have stopped, and every device that is here has caught up. */
      async function settle() {
        await refusalOf("sit", {});
        await until(async () => {
          if (state.phase === "sliding") return false;
          if (devices.some((each) => each.where === "here" && !playerOf(each)?.connected))
            return false;
          const checks = devices.map(async (each) => {
            if (each.where !== "here") return !playerOf(each)?.connected;
            const seen = await each.run(() => {
              const { state: own, hindrance } = window.game.view.value ?? {};
              const busy =
                ["offline", "sending"].includes(hindrance) || window.game.pending.waitingOn("seat");
              const online = window.game.connection.status.value === "online";
              return (
                own &&
                online &&
                !busy &&
                [own.matchId, own.shot, own.phase, own.players[own.sessionId].seat].join()
              );
            });
            return seen === [state.matchId, state.shot, state.phase, playerOf(each)?.seat].join();
          });
          return (await Promise.all(checks)).every(Boolean);
        }, "the devices to catch up");
      }

      const MOVES = {
        sit(who) {
          const seat = pick(["team1", "team2", "team1", "team2", "both", "watch"]);
          who.asked.add(seat);
          return who.run((chosen) => window.game.sit(chosen), seat);
        },
        throw: (who) =>
          who.run(
            (weight) => {
              window.game.adjustAim((aim) => ({ ...aim, weight }));
              window.game.throwStone();
            },
            pick(["7", "5", "peel"]),
          ),
        concede: (who) =>
          who.run(
            (team) =>
              window.game.send("concede", { matchId: window.game.view.value.state.matchId, team }),
            pick([1, 2]),
          ),
        rematch: (who) =>
          who.run(() => window.game.view.value.panel.kind === "final" && window.game.rematch()),
        replay: (who) =>
          who.run(() => window.game.view.value.state.lastShot && window.game.seeAgain()),
        dismiss: (who) =>
          who.run(() => {
            const { game } = window;
            game.again.stop();
            const { kind } = game.view.value.panel;
            if (kind === "missed") game.missed.dismiss();
            if (kind === "result") game.dismissResult();
          }),
        go: (who) => who.go(),
        drop: (who) => who.drop(),
      };
      const OFTEN = {
        sit: 3,
        throw: 7,
        concede: 2,
        rematch: 5,
        replay: 2,
        dismiss: 5,
        go: 1,
        drop: 1,
      };
      const bag = Object.entries(OFTEN).flatMap(([move, times]) => Array(times).fill(move));

      for (let step = 0; step < STEPS; step++) {
        const [who, move, returns] = [pick(devices), pick(bag), random() < 0.4];
        if (who.where === "here") await MOVES[move](who);
        else if (returns) await who.come();
        await settle();
        for (const each of devices) {
          const seat = playerOf(each)?.seat ?? "watch";
          assert.ok(each.asked.has(seat), `${each.name} is on ${seat} at step ${step}`);
          const playing = each.where === "here" && seat !== "watch" && state.phase !== "over";
          if (playing && state.shot > 0) each.played.add(state.matchId);
        }
      }

      for (const each of devices) {
        if (each.where !== "here") await each.come();
        await settle();
        const owed = [...each.played].filter((id) => finished.has(id));
        await until(async () => {
          await MOVES.dismiss(each);
          return owed.every((id) =>
            each.cards.some(({ matchId, result }) => result && matchId === id),
          );
        }, `${each.name} to be shown every result`);
      }

      const records = new Map();
      const cards = devices.flatMap((each) => each.cards);
      for (const id of new Set(cards.map(({ matchId }) => matchId)))
        records.set(id, await (await fetch(`${world.server.url}api/matches/${id}`)).json());
      for (const { kind, end, matchId, shot, scoreboard, winner, result, news } of cards) {
        const record = records.get(matchId);
        const whole = stateOf(replay(record));
        const then = winner ? whole : momentOf(record, shot);
        assert.deepEqual(scoreboard, then.scoreboard);
        if (result) assert.deepEqual(result, matchResult(whole));
        if (kind === "final") assert.deepEqual(news, [result.title]);
        if (kind === "result") {
          const { hammer } = timelineOf(record).moments.findLast(
            ({ before }) => before.end === end,
          ).before;
          assert.equal(news[0], endResult(whole, end, hammer).title);
        }
      }
      for (const each of devices) assert.ok(each.cards.every(({ seat }) => each.asked.has(seat)));
      assert.ok(finished.size >= 2, "the run finished some matches");
      assert.ok(
        cards.some(({ kind }) => kind === "missed"),
        "a rematch overtook a result",
      );
    });
  }
});
