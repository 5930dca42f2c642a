/** What a chat app shows for a link. The app runs no script, so this must be in the page as it is served. */
import { setTimeout as sleep } from "node:timers/promises";
import escapeHtml from "escape-html";
import type { RequestHandler } from "express";
import type { Match } from "../../shared/match/match.ts";
import { normaliseCode } from "../../shared/protocol/codes.ts";
import { matchViewOf } from "../../shared/protocol/match-view.ts";
import { SHELL } from "../../shared/protocol/pages.ts";
import { teamsForStrangers } from "../process/name-filter.ts";
import type { Share } from "../process/share.ts";
import { SeatStore } from "../room/seats/store.ts";
import type { Services } from "../services.ts";
import type { StoredRoom } from "./first-card.tsx";

export interface Preview {
  readonly title: string;
  readonly description?: string;
}

/** The page waits no longer than this for its match, in ms. */
const PATIENCE_MS = 250;

function previewOf(code: string, match: Match | undefined): Preview {
  if (!match || (!match.lastShot && match.phase !== "over"))
    return { title: `Come curling in room ${code}` };
  const { phase, winner, turnTeam, end, ...view } = matchViewOf(match);
  const teams = teamsForStrangers(view.teams);
  const turn = `${teams[turnTeam - 1]!.name} to ${phase === "deciding" ? "decide" : "throw"}`;
  const result = winner ? `${teams[winner - 1]!.name} won` : "The match is over";
  const standing = phase === "over" ? result : `${end > 0 ? `End ${end}: ` : ""}${turn}`;
  return {
    title: teams.map(({ name, total }) => `${name} ${total}`).join(", "),
    description: `${standing}. Curling in room ${code}.`,
  };
}

async function lookUp({ store, club }: Services, code: string, share: Share): Promise<StoredRoom> {
  const match = (await store.matches.glance(code, share))?.timeline.match;
  if (match) club.refuseIfHidden(code, match);
  return { match, players: match ? await new SeatStore(store.database).playersIn(code) : [] };
}

/** Puts the link's preview in `response.locals.preview`, beside the `club` and what is stored of the `room`. */
export const previews =
  (services: Services): RequestHandler =>
  async (request, response, next) => {
    const { shares, club } = services;
    const { room, daily } = request.query;
    // The shell is kept until the next upgrade, and would show a notice long out of date.
    if (!(SHELL in request.query)) response.locals.club = club.view;
    const code = typeof room === "string" && normaliseCode(room);
    if (code) {
      const seen = await Promise.race([
        lookUp(services, code, shares.of(request)).catch(() => undefined),
        sleep(PATIENCE_MS, undefined, { ref: false }),
      ]);
      response.locals.room = seen;
      response.locals.preview = previewOf(code, seen?.match);
    } else if (daily !== undefined)
      response.locals.preview = {
        title: daily ? "The shot of the day" : "Today’s shot",
        description: "One last stone, and three tries.",
      } satisfies Preview;
    next();
  };

export function withPreview(page: string, site: string, preview: Preview | undefined): string {
  const tags = { image: `${site || "./"}preview.png`, ...preview };
  return page.replaceAll(
    /(property="og:(\w+)"\s+content=")([^"]*)/g,
    (_all, opening: string, name: keyof typeof tags, usual: string) =>
      opening + (tags[name] ? escapeHtml(tags[name]) : usual),
  );
}
