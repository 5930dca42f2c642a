/**
 * `npm run bench:following`: 300 phones behind one router follow the largest event that there can be, with
 * the limits on and a result every 2 s. Meanwhile someone loads the page and joins a room each second.
 */
import { once } from "node:events";
import { Agent, get, type IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { MAX_PLAYERS } from "../../shared/bonspiel/bonspiel.ts";
import { mostTeams, SCHENKEL_ROUNDS } from "../../shared/bonspiel/plan.ts";
import { MAX_NAME_LENGTH } from "../../shared/curling/names.ts";
import { PRESETS } from "../../shared/match/presets.ts";
import { PARTS, type EventView, type Ticket } from "../../shared/protocol/events.ts";
import { seeded } from "../../shared/random.ts";
import { runCommand, textOption, wholeOption } from "../command.ts";
import { post } from "../event-api.ts";
import { percent, quantile, verdict } from "../statistics.ts";
import { withServer, type MeasuredServer } from "./measured-server.ts";
import { enter } from "./seats.ts";

const PERIOD_MS = 2000;
const options = {
  phones: wholeOption(300, 1, MAX_PLAYERS),
  seconds: wholeOption(600, 10, 620),
  /** The one part that all are looking at. Without it, a third have each. */
  part: textOption,
};

const random = seeded(1);
/** As long as is allowed, and hard to compress. */
const longName = (): string =>
  Array.from({ length: MAX_NAME_LENGTH }, () =>
    String.fromCodePoint(0x4e00 + Math.floor(20_000 * random())),
  ).join("");

async function fullEvent(url: string) {
  const settings = { ...PRESETS.quick, clock: 30, tiebreak: "draw" };
  const plan = {
    name: "Full house",
    format: "schenkel",
    rounds: SCHENKEL_ROUNDS.most,
    playoff: "page",
    settings,
  };
  const { id, key } = await post<{ id: string; key: string }>(url, "", plan);
  const text = Array.from(
    { length: mostTeams({ format: "schenkel", playoff: "none" }) },
    longName,
  ).join("\n");
  const { teams } = await post<EventView>(url, `/${id}/list`, { text }, key);
  const players: string[] = [];
  while (players.length < MAX_PLAYERS) {
    const person = { device: `following-bench-${players.length}`, player: longName() };
    const path = `/${id}/teams/${teams[players.length % teams.length]!.id}/join`;
    players.push((await post<Ticket>(url, path, person)).player!);
  }
  return { id, key, players, view: await post<EventView>(url, `/${id}/start`, {}, key) };
}

async function run(
  server: MeasuredServer,
  phones: number,
  seconds: number,
  only?: string,
): Promise<boolean> {
  const { url } = server;
  const { id, key, players, view } = await fullEvent(url);
  const [statuses, faults] = [new Map<number, number>(), new Set<string>()];
  // An idle socket is dropped before the server drops it, since nothing here asks twice as a browser would.
  const agent = new Agent({ keepAlive: true, timeout: 3000 });
  const joins: number[] = [];
  let [bytes, results, games] = [0, 0, view.games];

  /** As a browser does over plain HTTP. Gives the answer's ETag. */
  async function look(path: string, tag?: string): Promise<string | undefined> {
    const headers = { "Accept-Encoding": "gzip, deflate", ...(tag && { "If-None-Match": tag }) };
    const [answer] = (await once(get(new URL(path, url), { agent, headers }), "response")) as [
      IncomingMessage,
    ];
    for await (const chunk of answer) bytes += (chunk as Buffer).length;
    statuses.set(answer.statusCode!, (statuses.get(answer.statusCode!) ?? 0) + 1);
    return answer.headers.etag;
  }

  const end = performance.now() + 1000 * seconds;
  async function every(ms: number, work: () => Promise<unknown>): Promise<void> {
    for (let next = performance.now() + ms * random(); next < end; next += ms) {
      await sleep(Math.max(0, next - performance.now()));
      await work().catch(({ message }: Error) => faults.add(message));
    }
  }

  function phone(player: string, at: number): Promise<void> {
    const part = only ?? PARTS[at % PARTS.length]!;
    const tags: Partial<Record<"view" | "sheets", string>> = {};
    return every(PERIOD_MS, async () => {
      tags.view = await look(`api/events/${id}?part=${part}&player=${player}`, tags.view);
      if (part !== "own") tags.sheets = await look(`api/events/${id}/sheets`, tags.sheets);
    });
  }

  async function giveResult(): Promise<void> {
    const game = games.find(({ code, result }) => code && !result)!;
    ({ games } = await post<EventView>(
      url,
      `/${id}/games/${game.id}`,
      { winner: game.teams[Number(random() < 0.5)] },
      key,
    ));
    results++;
  }

  async function visit(): Promise<void> {
    const since = performance.now();
    await look("?room=VENUE");
    await (await enter(url, "VENUE")).leave();
    joins.push(performance.now() - since);
  }

  const from = await server.read({ watchLoop: true });
  await Promise.all([
    ...players.slice(0, phones).map(phone),
    every(PERIOD_MS, giveResult),
    every(1000, visit),
  ]);
  const to = await server.read();

  const passed = faults.size === 0 && [...statuses.keys()].every((status) => status < 400);
  console.log(`${phones} phones, ${seconds} s, ${results} results, ${games.length} games drawn
Answers:          ${[...statuses].map(([status, count]) => `${count} of ${status}`).join(", ")} (none refused: ${verdict(passed)})
Sent:             ${(bytes / 1e6 / seconds).toFixed(2)} MB a second
Server CPU:       ${percent((to.cpu - from.cpu) / (to.at - from.at))} of a core
Event loop delay: ${to.loopDelay.toFixed(0)} ms at the 99th percentile
Page and join:    ${quantile(joins, 0.5).toFixed(0)} ms median, ${quantile(joins, 0.99).toFixed(0)} ms at the 99th percentile
Faults:           ${[...faults].join("; ") || "none"}`);
  return passed;
}

await runCommand("bench:following", options, ({ phones, seconds, part }) =>
  withServer({ RATE_LIMITS: "on" }, (server) => run(server, phones, seconds, part)),
);
