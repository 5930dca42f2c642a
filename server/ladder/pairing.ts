import { PAIRED_GAME, takesStrangers } from "../../shared/match/policy.ts";
import { changed, DEFAULT_SETTINGS } from "../../shared/match/settings.ts";
import { GENERATED_CODE_LENGTH } from "../../shared/protocol/codes.ts";
import { createMatch, newCode } from "../match/create.ts";
import type { MatchServices } from "../match/journal.ts";
import type { Store } from "../store/store.ts";
import type { Ladder } from "./ladder.ts";

const SETTINGS = changed(DEFAULT_SETTINGS, PAIRED_GAME);

interface Services extends MatchServices {
  readonly store: Store;
  readonly ladder: Ladder;
}

/** The code of the rated room to which a player should go. See `PlaceStore.find` for `moving`. */
export async function pair(services: Services, playerId: string, moving = false): Promise<string> {
  const { store, ladder } = services;
  const playing = await ladder.release(playerId);
  if (playing) return playing;
  const code = await store.places.find(playerId, await unusedCode(store), moving);
  // Whichever of the two is first, so that neither can arrive before the match is there.
  const { match } = await createMatch(services, { code, settings: SETTINGS });
  if (takesStrangers(match)) return code;
  // These places were held for players who did not come, and the room has moved on without them.
  await store.places.clear(code);
  return pair(services, playerId, moving);
}

async function unusedCode(store: Store): Promise<string> {
  const code = newCode(GENERATED_CODE_LENGTH);
  return (await store.matches.has(code)) ? unusedCode(store) : code;
}
