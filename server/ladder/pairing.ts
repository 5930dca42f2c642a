import { changed, DEFAULT_SETTINGS } from "../../shared/match/settings.ts";
import { PAIRED_GAME, takesStrangers } from "../../shared/match/waiting.ts";
import { GENERATED_CODE_LENGTH } from "../../shared/protocol/codes.ts";
import { createMatch } from "../matches/create.ts";
import type { MatchServices } from "../matches/saved-match.ts";
import { newCode } from "../process/secrets.ts";
import type { MatchStore } from "../store/matches.ts";
import type { Ladder } from "./ladder.ts";

const SETTINGS = changed(DEFAULT_SETTINGS, PAIRED_GAME);

/** The code of the rated room to which a player should go. See `PlaceStore.find` for `moving`. */
export async function pair(
  services: MatchServices,
  ladder: Ladder,
  playerId: string,
  moving = false,
): Promise<string> {
  const playing = await ladder.release(playerId);
  if (playing) return playing;
  const code = await ladder.places.find(playerId, await unusedCode(services.store.matches), moving);
  // Whichever player is first creates the match, so that neither can arrive before it exists.
  const { journal } = await createMatch(services, { code, settings: SETTINGS });
  if (takesStrangers(journal.match)) return code;
  // These places were held for players who did not come, and the room has moved on without them.
  await ladder.places.clear(code);
  return pair(services, ladder, playerId, moving);
}

async function unusedCode(matches: MatchStore): Promise<string> {
  const code = newCode(GENERATED_CODE_LENGTH);
  return (await matches.has(code)) ? unusedCode(matches) : code;
}
