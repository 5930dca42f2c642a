/** `npm run bench:rooms`: what idle rooms, a big audience and 10,000 throws cost the server. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Stone, Team } from "../../shared/curling/stones.ts";
import { onEveryFrame } from "../../shared/protocol/frames.ts";
import { BUTTON_BROOM, SPEED_TABLE } from "../../shared/weights.ts";
import { chooseCall } from "../bot.ts";
import { runCommand, textOption } from "../command.ts";
import { percent, quantile, verdict } from "../statistics.ts";
import { withServer } from "./measured-server.ts";
import { enterMany, leave, play, type Seat } from "./seats.ts";

const DRAW = { broom: BUTTON_BROOM, speed: SPEED_TABLE["7"], curl: "cw" };

const idle = (): Promise<boolean> =>
  withServer({}, async (server) => {
    const empty = await server.read({ collect: true });
    const rooms = await enterMany(server.url, 1000, (index) => `IDLE-${index}`);
    const full = await server.read({ collect: true });
    await sleep(10_000);
    const from = await server.read();
    await sleep(30_000);
    const to = await server.read();
    await leave(rooms);

    const [core, each] = [(to.cpu - from.cpu) / (to.at - from.at), (full.heap - empty.heap) / 1e6];
    console.log(
      `1,000 idle rooms:  ${percent(core, 1)} of a core (3%: ${verdict(core < 0.03)}), ${each.toFixed(0)} kB each (150: ${verdict(each < 150)}), ${((full.rss - empty.rss) / 1e6).toFixed(0)} kB resident`,
    );
    return core < 0.03 && each < 150;
  });

const audience = (): Promise<boolean> =>
  withServer({}, async (server) => {
    const costs: number[] = [];
    let bytes = 0;
    for (const size of [50, 500]) {
      const crowd = await enterMany(server.url, size + 1, () => `CROWD-${size}`);
      const [player, ...watchers] = crowd as [Seat, ...Seat[]];
      player.send("sit", { seat: "both" });
      await sleep(500);
      let heard = 0;
      onEveryFrame(watchers.at(-1)!, (frame) => (heard += frame.byteLength));
      await play(player, DRAW);
      bytes = Math.max(bytes, heard);

      const gaps: number[] = [];
      let last: number | undefined;
      watchers.at(-1)!.onStateChange(({ phase }) => {
        if (last) gaps.push(performance.now() - last);
        last = phase === "sliding" ? performance.now() : undefined;
      });
      const from = await server.read();
      for (const x of [-2, 0, -0.6]) await play(player, { ...DRAW, broom: { x, y: 0 } });
      costs.push(((await server.read()).cpu - from.cpu) / 3);
      console.log(
        `${size} watchers:`.padEnd(19) +
          `${costs.at(-1)!.toFixed(0)} ms a throw, frames ${quantile(gaps, 0.99).toFixed(0)} ms apart at the 99th percentile`,
      );
      await leave([player, ...watchers]);
    }
    const growth = costs[1]! / costs[0]!;
    console.log(
      `Ten times as many: ${growth.toFixed(1)} times the cost (10: ${verdict(growth <= 10)})`,
    );
    console.log(
      `A draw:            ${(bytes / 1000).toFixed(1)} kB for each device (10: ${verdict(bytes <= 10_000)})`,
    );
    return growth <= 10 && bytes <= 10_000;
  });

async function playOn(room: Seat): Promise<void> {
  room.send("sit", { seat: "both" });
  for (let thrown = 0; thrown < 200; thrown++) {
    const { phase, matchId, stones, turnTeam } = room.state;
    if (phase === "over") room.send("rematch", { matchId });
    while (room.state.phase === "over") await sleep(5);
    await play(room, chooseCall(stones.toJSON() as Stone[], turnTeam as Team, Math.random));
  }
}

const list = (sizes: number[]): string => sizes.map((size) => size.toFixed(0)).join(", ");

const endurance = (): Promise<boolean> =>
  withServer({ TIME_SCALE: "1000" }, async (server) => {
    const rooms = await enterMany(server.url, 10, (index) => `LONG-${index}`);
    const [heaps, residents]: [number[], number[]] = [[], []];
    for (let lap = 0; lap < 5; lap++) {
      await Promise.all(rooms.map(playOn));
      const { heap, rss } = await server.read({ collect: true });
      heaps.push(heap / 1e6);
      residents.push(rss / 1e6);
    }
    await leave(rooms);
    const flat = [heaps, residents].every((sizes) => sizes.at(-1)! < 1.05 * sizes[1]!);
    console.log(
      `Each 2,000 throws: ${list(heaps)} MB in use, ${list(residents)} MB resident (flat: ${verdict(flat)})`,
    );
    return flat;
  });

const PARTS: Readonly<Record<string, () => Promise<boolean>>> = { idle, audience, endurance };

await runCommand("bench:rooms", { only: textOption }, async ({ only }) => {
  if (only && !Object.hasOwn(PARTS, only))
    throw new Error(`--only is one of ${Object.keys(PARTS).join(", ")}.`);
  let passed = true;
  for (const part of only ? [only] : Object.keys(PARTS)) passed = (await PARTS[part]!()) && passed;
  return passed;
});
