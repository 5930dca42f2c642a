import { advance } from "../../shared/match/advance.ts";
import type { Action } from "../../shared/match/actions.ts";
import { randomHex } from "../process/secrets.ts";
import type { Share } from "../process/share.ts";
import type { Services } from "../services.ts";
import type { StoredMatch } from "../store/match-reader.ts";
import { lyingAfter, pack } from "../store/packing.ts";

/**
 * Has the computer play the rest of a game, a stone at a time in the thinking threads. All of it is
 * stored at once, so no room ever finds a part of it and plays on differently. Nothing is stored if
 * someone has moved meanwhile.
 */
export async function playOut(
  { computerPool, store }: Pick<Services, "computerPool" | "store">,
  { record, timeline }: StoredMatch,
  share: Share,
): Promise<void> {
  const secrets = { seed: record.seed!, version: record.version };
  const packed: Uint8Array[] = [];
  let { match } = timeline;
  let lying = record.actions.reduce(lyingAfter, []);
  function take(action: Action): void {
    match = advance(match, action);
    packed.push(pack(action, lying));
    lying = lyingAfter(lying, action);
  }

  while (match.phase !== "over") {
    const turn = await computerPool.playTurn({ match, secrets }, share);
    await share.thread.turn();
    turn.forEach(take);
  }
  await store.matches.touch(record.id, "played");
  await store.matches.appendAll(record.id, record.actions.length, packed, randomHex(6));
}
