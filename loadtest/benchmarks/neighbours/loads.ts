/** What one address does to the server. Each goes on until its process is ended. */
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { TEAMS } from "../../../shared/curling/stones.ts";
import type { Settings } from "../../../shared/match/settings-schema.ts";
import { once, type Seat, type Visitor } from "./visitor.ts";

/** Fourteen stones that all but touch. */
const PACK = Array.from({ length: 14 }, (_, n) => ({
  team: TEAMS[n % 2]!,
  x: 0.292 * (n % 4) - 0.44 + 0.146 * (Math.floor(n / 4) % 2),
  y: 0.254 * Math.floor(n / 4) - 0.5,
}));
const FROM_PACK: Partial<Settings> = {
  ends: 10,
  position: { hammer: 2, thrown: 14, stones: PACK },
};
const OVER_THE_SIDE = { broom: { x: 2.3, y: -37 }, speed: 4.5, curl: "cw" };
const INTO_PACK = { broom: { x: -0.3, y: 0 }, weight: "peel", curl: "cw" };

export const HOST_PASSWORD = "for-the-benchmark";
export const LONG_MATCH = "a".repeat(20);
export const emptyMatch = (index: number): string => String(index).padStart(20, "e");

type Load = (visitor: Visitor) => Promise<unknown>;

const many = <T>(count: number, each: (index: number) => Promise<T>): Promise<unknown> =>
  Promise.allSettled(Array.from({ length: count }, (_, index) => each(index)));

async function every(ms: number, work: () => unknown): Promise<never> {
  for (;;) await Promise.allSettled([work(), sleep(ms)]);
}

async function throwOn(room: Seat, call: object, most = Infinity): Promise<never> {
  return every(20, async () => {
    const { shot, matchId, phase } = room.state;
    if (phase === "over") room.send("rematch", { matchId });
    else if (shot >= most) room.send("concede", { matchId, team: 1 });
    else if (phase !== "sliding") room.send("throw", { shot, ...call });
    const moved = (): boolean => room.state.shot !== shot || room.state.phase !== phase;
    await once(room, moved, 100);
  });
}

const computers: Load = (visitor) =>
  many(150, (index) =>
    visitor.enter({
      code: `COMPUTERS-${index}`,
      settings: { ...FROM_PACK, computer: { team: "both", level: "champion" } },
    }),
  );

const signUps: Load = (visitor) => {
  let names = 0;
  const claim = (): Promise<string> =>
    visitor.ask("api/account/claim", { name: `Visitor ${++names}`, password: "in-turn peel" });
  return every(5000, () => many(40, claim));
};

const renames: Load = (visitor) =>
  many(500, async (index) => {
    const room = await visitor.enter(
      { code: "CROWD", device: `device-0123456789-${index}` },
      "watch",
    );
    // Decoding 500 copies of every patch would measure this process, and not the server.
    Object.assign(room.serializer, { patch() {} });
    let count = 0;
    return every(
      40,
      () => room.connection.isOpen && room.send("name", { name: `Name ${++count}` }),
    );
  });

const reads: Load = (visitor) =>
  every(5000, () =>
    many(100, (index) => visitor.ask(`api/matches/${LONG_MATCH}${index % 10 ? "/outline" : ""}`)),
  );

const sideLine: Load = (visitor) =>
  many(100, async (index) =>
    throwOn(
      await visitor.enter({ code: `SIDE-${index}` }, "both"),
      OVER_THE_SIDE,
      index < 10 ? 0 : Infinity,
    ),
  );

const analyses: Load = (visitor) =>
  every(2000, () =>
    many(30, (index) =>
      visitor.ask(`api/matches/${index ? emptyMatch(index) : LONG_MATCH}/analysis`),
    ),
  );

const packs: Load = (visitor) =>
  many(290, async (index) =>
    throwOn(
      await visitor.enter({ code: `PACK-${index}`, settings: FROM_PACK }, "both"),
      INTO_PACK,
      1,
    ),
  );

const practice: Load = (visitor) => {
  const layout = { stones: PACK, team: 1 };
  return every(10_000, () =>
    Promise.all([
      many(150, () => visitor.ask("api/practice/throw", { ...layout, call: INTO_PACK })),
      many(30, () => visitor.ask("api/practice/hint", layout)),
    ]),
  );
};

const floods: Load = (visitor) =>
  Promise.all([
    many(200, () => every(0, () => visitor.ask(""))),
    many(40, async (index) => {
      const room = await visitor.enter({ code: `FLOOD-${index}` }, "both");
      const aim = { shot: 0, broom: { x: 0, y: 0 }, weight: "7", curl: "cw" };
      return every(50, () => many(50, async () => room.connection.isOpen && room.send("aim", aim)));
    }),
  ]);

/** It starts a rink for each game, since a rink has only five watched games in hand. */
const tour: Load = (visitor) =>
  every(1000, () =>
    many(8, async () => {
      const { id, key } = JSON.parse(await visitor.ask("api/rinks", {})) as Record<string, string>;
      return visitor.ask(`api/rinks/${id}/games`, { mode: "watch" }, key);
    }),
  );

const lessons: Load = (visitor) => {
  const step = {
    layout: { stones: PACK, team: 1, left: 1, rules: "classic" },
    note: "Read the angles. ".repeat(10),
  };
  const lesson = { title: "Packs", steps: Array.from({ length: 50 }, () => step) };
  return every(500, () =>
    many(5, async () => {
      const saved = await visitor.ask(
        "api/lessons",
        { lesson, revision: 0 },
        randomBytes(16).toString("hex"),
      );
      const { id } = JSON.parse(saved) as Record<string, string>;
      return many(5, () => visitor.ask(`api/lessons/${id}`));
    }),
  );
};

/** The host's own, one after another. */
const backups: Load = (visitor) =>
  every(0, () => visitor.ask("api/host/backup", {}, HOST_PASSWORD));

const parts = {
  floods,
  computers,
  signUps,
  renames,
  reads,
  sideLine,
  analyses,
  packs,
  practice,
  tour,
  lessons,
  backups,
};

export const LOADS: Readonly<Record<string, Load>> = {
  none: () => sleep(2 ** 30),
  ...parts,
  everything: (visitor) =>
    Promise.all(
      [
        floods,
        packs,
        computers,
        signUps,
        renames,
        reads,
        analyses,
        practice,
        tour,
        lessons,
        backups,
      ].map((load) => load(visitor)),
    ),
};
