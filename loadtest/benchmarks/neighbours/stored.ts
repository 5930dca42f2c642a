import { newHeader } from "../../../server/matches/create.ts";
import { readConfig } from "../../../server/process/config.ts";
import { openStore } from "../../../server/store/store.ts";
import { CLASSIC_ICE } from "../../../shared/ice/conditions.ts";
import type { Action } from "../../../shared/match/actions.ts";
import { advance, nextStone, startMatch } from "../../../shared/match/advance.ts";
import { DEFAULT_SETTINGS } from "../../../shared/match/settings.ts";
import { simulate } from "../../../shared/physics/slide.ts";
import { emptyMatch, LONG_MATCH } from "./loads.ts";

const THROUGH = { broom: { x: -1.3, y: 0 }, speed: 2.5, curl: "cw" } as const;

/** Stores a finished match of 110 blank ends, and 29 in which nothing was thrown. */
export async function storeMatches(DATABASE_URL: string): Promise<void> {
  const { matches, database } = await openStore(readConfig({ DATABASE_URL }).database);
  const first = simulate(CLASSIC_ICE, [], { team: 1, n: 1 }, THROUGH);

  async function store(id: string, throws: number): Promise<void> {
    const header = { ...newHeader(DEFAULT_SETTINGS), id };
    await matches.create(id, 1, header, "played");
    let [match, count] = [startMatch(header), 0];
    const append = (action: Action): Promise<boolean> => {
      match = advance(match, action);
      return matches.append(id, count++, action, "bench");
    };
    while (match.shot < throws) {
      const stone = nextStone(match);
      const [out, paths] = [[{ ...first.out[0]!, ...stone }], [{ ...first.paths[0]!, ...stone }]];
      await append({ type: "throw", shot: match.shot, team: stone.team, by: "", call: THROUGH });
      await append({ type: "rest", outcome: { ...first, out, paths } });
    }
    await append({ type: "concede", team: 1 });
  }

  await store(LONG_MATCH, 110 * 16);
  for (let index = 1; index < 30; index++) await store(emptyMatch(index), 0);
  await database.close();
}
