import { getRandomValues, randomBytes, randomInt } from "node:crypto";
import type { ByTeam } from "../../shared/curling/teams.ts";
import type { Account, Opening } from "../../shared/match/actions.ts";
import { lineupsFor } from "../../shared/match/lineups.ts";
import type { Settings } from "../../shared/match/settings.ts";
import { codeFrom } from "../../shared/protocol/codes.ts";
import { UnreadableRecord } from "../../shared/record/reader.ts";
import { type MatchHeader, RECORD_VERSION } from "../../shared/record/record.ts";
import { OWN_SHARE } from "../process/share.ts";
import { Journal, type MatchServices } from "./journal.ts";

export const isMatchId = (text: string): boolean => /^[0-9a-f]{20}$/.test(text);

export const newMatchId = (): string => randomBytes(10).toString("hex");
export const newCode = (length: number): string =>
  codeFrom(getRandomValues(new Uint32Array(length)));

/** What is `given` is not left to chance or to the players. */
export const newHeader = (settings: Settings, given: Partial<Opening> = {}): MatchHeader => ({
  version: RECORD_VERSION,
  id: newMatchId(),
  createdAt: new Date().toISOString(),
  settings,
  hammer: randomInt(2) === 0 ? 1 : 2,
  seed: randomBytes(16).toString("hex"),
  lineups: lineupsFor(settings),
  ...given,
});

export interface NewMatch {
  readonly code: string;
  /** They also choose its policy. */
  readonly settings: Settings;
  /** Where the policy reserves seats. If left out, the first two to sit down get them. */
  readonly players?: ByTeam<Account>;
}

/** Creates a match for `code`, or opens the one that it has. So it can be asked again after a crash. */
export async function createMatch(
  services: MatchServices,
  wanted: NewMatch,
  share = OWN_SHARE,
): Promise<Journal> {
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
  const journal = new Journal(services, stored);
  if (players && !journal.match.players) await journal.append({ type: "pair", players });
  return journal;
}

/** The next match for the same code, with the same settings and teams. */
export async function createRematch(last: Journal): Promise<Journal> {
  await last.catchUp();
  const { services, code, match } = last;
  const header = newHeader(match.settings, { badges: match.badges });
  // Kept as long as the match before it, or the link would fall back to that one.
  await services.store.matches.create(code, last.round + 1, header, last.stage);
  if (!match.lastShot && !match.players) await services.store.matches.discard(last.header.id);
  return createMatch(services, { code, settings: match.settings });
}
