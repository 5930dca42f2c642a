/** A shot as something to send: a picture, a line about it, and the link to its replay. */
import { sharedIn } from "../../../shared/analysis/coaching.ts";
import { featsIn, finestIn } from "../../../shared/analysis/feats.ts";
import { nameMoment } from "../../../shared/analysis/shot-names.ts";
import type { Team } from "../../../shared/curling/stones.ts";
import type { MatchView } from "../../../shared/protocol/match-view.ts";
import { type Timeline, timelineOf } from "../../../shared/record/timeline.ts";
import { forOthers, siteUrl } from "../../device/address.ts";
import { recordOf } from "../../device/records.ts";
import { text } from "../../strings/text.ts";
import { nameOf, stateOf } from "../match-state.ts";
import { throwerName } from "../words/status.ts";
import { paint, sceneOf } from "./painting.ts";

export interface Wanted {
  /** The match's id on this server. A match from a file has none, and so no link. */
  readonly match?: string;
  /** The match's timeline, if the caller already has it. */
  readonly timeline?: Timeline;
  /** The throw's number, counted from 1. The default is `team`'s finest shot. */
  readonly shot?: number;
  readonly team?: Team;
}

export interface Postcard {
  readonly file: File;
  /** An address for the file, which is the caller's to revoke. */
  readonly source: string;
  readonly caption: string;
  readonly link?: string;
}

export async function postcardOf({ match: id, timeline, ...wanted }: Wanted): Promise<Postcard> {
  const read = timeline ? undefined : await recordOf(id!);
  const { moments, match: latest } = timeline ?? timelineOf(read!.record);
  const match = read?.onDevice ? undefined : id;
  const shot = Math.min(wanted.shot ?? finestIn(moments, wanted.team), moments.length);
  const moment = moments[shot - 1]!;
  // A match's finest shot stands for the match, and its last stone for its end.
  const final = wanted.shot === undefined || shot === moments.length;
  const state = stateOf(final && latest.phase === "over" ? latest : moment.after);
  const feat = featsIn(moments)[shot - 1];
  const title = feat ? text.cheers.feats[feat] : text.share.shot(nameMoment(moment));
  const byline = text.share.byline(
    throwerName({ state, sharedTeams: sharedIn(moments) }, moment.after.lastShot!),
    moment.before.end,
  );
  const caption = `${title} · ${byline} · ${state.teams.map(({ name, total }) => `${name} ${total}`).join(", ")}`;

  const blob = await paint(
    {
      ...sceneOf(moment),
      state,
      cheered: feat !== undefined || state.winner === moment.before.turnTeam,
    },
    {
      title,
      byline,
      site: match ? new URL(forOthers(siteUrl())).host : "",
    },
  );
  const file = new File([blob], "hogline-shot.png", { type: "image/png" });
  const link = match && forOthers(siteUrl(`?replay=${match}&shot=${shot}`));
  return { file, source: URL.createObjectURL(file), caption, link };
}

/** The house as it lies, for the team that is to play. */
export async function turnCardOf(state: MatchView): Promise<File> {
  const { turnTeam: team, stones, end } = state;
  const byline = text.share.byline(nameOf(state, team), end);
  const blob = await paint(
    { state, team, stones },
    { title: text.push.turn, byline, site: location.host },
  );
  return new File([blob], "hogline-turn.png", { type: "image/png" });
}
