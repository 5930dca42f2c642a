import type { ByTeam } from "../../shared/curling/teams.ts";
import { headerFrom, MATCH_ID_BYTES, type Origin } from "../../shared/engine/header.ts";
import type { Opening } from "../../shared/match/actions.ts";
import type { Account } from "../../shared/match/parties.ts";
import type { Settings } from "../../shared/match/settings-schema.ts";
import { UnreadableRecord } from "../../shared/record/reader.ts";
import type { MatchHeader } from "../../shared/record/record.ts";
import { randomHex } from "../process/secrets.ts";
import { OWN_SHARE } from "../process/share.ts";
import { type MatchServices, SavedMatch } from "./saved-match.ts";

export const isMatchId = (text: string): boolean => /^[0-9a-f]{20}$/.test(text);

const ORIGIN: Origin = {
  randomHex,
  now: () => new Date().toISOString(),
};

export const newMatchId = (): string => randomHex(MATCH_ID_BYTES);

export const newHeader = (settings: Settings, given?: Partial<Opening>): MatchHeader =>
  headerFrom(ORIGIN, settings, given);

export interface NewMatch {
  readonly code: string;
  /** The settings, which also decide the match's policy. */
  readonly settings: Settings;
  /** The players, where the policy reserves seats. If left out, the first two to sit down get the seats. */
  readonly players?: ByTeam<Account>;
}

/** Creates a match for `code`, or opens the existing one, so it is safe to call again after a crash. */
export async function createMatch(
  services: MatchServices,
  wanted: NewMatch,
  share = OWN_SHARE,
): Promise<SavedMatch> {
  const { code, settings, players } = wanted;
  const stored = await services.store.matches.latest(code, share).catch(async (error: unknown) => {
    if (error instanceof UnreadableRecord) await services.events.noteUnreadable(code);
    throw error;
  });
  if (!stored) {
    const stage = players ? "seated" : "opened";
    await services.store.matches.create(code, 1, newHeader(settings), stage);
    return createMatch(services, wanted, share);
  }
  const saved = new SavedMatch(services, stored);
  if (players && !saved.journal.match.players)
    await saved.journal.append({ type: "pair", players });
  return saved;
}

/** The next match for the same code, with the same settings and teams. */
export async function createRematch(last: SavedMatch): Promise<SavedMatch> {
  const { services, code, journal } = last;
  const { match } = journal;
  await journal.catchUp();
  const header = newHeader(match.settings, { badges: match.badges });
  // A rematch is kept as long as the match before it, or the link would fall back to that one.
  await services.store.matches.create(code, last.round + 1, header, last.stage);
  if (!match.lastShot && !match.players) await services.store.matches.discard(journal.header.id);
  return createMatch(services, { code, settings: match.settings });
}
