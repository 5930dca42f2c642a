/** The neighbour, who only wants to play. All times are in ms. */
import { setTimeout as sleep } from "node:timers/promises";
import { once, Visitor, type Seat } from "./visitor.ts";

export interface Experience {
  /** From sending a throw to seeing it move. */
  readonly motion: number[];
  /** From the computer's turn beginning to its stone moving. */
  readonly computer: number[];
  /** The page, and then its script. */
  readonly page: number[];
  readonly refused: number;
}

const SHORT = { broom: { x: 2.3, y: -37 }, speed: 4.5, curl: "cw" };
const AGAINST_COMPUTER = {
  computer: { team: 2, level: "club" },
  position: { hammer: 2, thrown: 5, stones: [{ team: 1, x: 0.2, y: -0.5 }] },
} as const;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function firstMotion(room: Seat): Promise<number> {
  const { shot } = room.state;
  room.send("throw", { shot, ...SHORT });
  const ms = await timed(() =>
    once(room, () => room.state.phase === "sliding" || room.state.shot > shot),
  );
  await once(room, () => room.state.shot > shot);
  return ms;
}

export async function playQuietly(url: string, seconds: number): Promise<Experience> {
  const visitor = new Visitor(url, "192.0.2.2");
  const until = performance.now() + 1000 * seconds;
  async function sample(gap: number, take: (count: number) => Promise<number>): Promise<number[]> {
    const times: number[] = [];
    while (performance.now() < until) {
      times.push(await take(times.length));
      await sleep(gap);
    }
    return times;
  }

  const room = await visitor.enter({ code: "QUIET" }, "both");
  const [motion, computer, page] = await Promise.all([
    sample(100, () => firstMotion(room)),
    sample(0, async (count) => {
      const own = await visitor.enter({ code: `QUIET-${count}`, settings: AGAINST_COMPUTER });
      return timed(() => once(own, () => own.state.lastShot)).finally(() => own.leave());
    }),
    sample(500, () =>
      timed(async () => visitor.ask(/assets\/[\w-]+\.js/.exec(await visitor.ask(""))![0])),
    ),
  ]);
  return { motion, computer, page, refused: visitor.refused };
}
