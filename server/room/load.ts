import { policyOf } from "../../shared/match/policy.ts";
import type { Feature } from "../feature.ts";
import { createMatch, type NewMatch } from "../matches/create.ts";
import { previousMatch } from "../matches/previous.ts";
import type { Share } from "../process/share.ts";
import type { Services } from "../services.ts";
import { ShotClock } from "./clocks/shot-clock.ts";
import { HostedMatch, type RoomShell } from "./hosted-match.ts";
import { RematchVote } from "./rematch.ts";
import { OpenSeats } from "./seats/open-seats.ts";
import { Talk } from "./talk.ts";

/** Opens the match for a room's code, or creates it, and gives it its parts. */
export async function loadMatch(
  shell: RoomShell,
  { services, features }: RoomOptions,
  wanted: NewMatch,
  share: Share,
): Promise<HostedMatch> {
  const saved = await createMatch(services, wanted, share);
  services.club.refuseIfHidden(saved.code, saved.journal.match);
  const room = new HostedMatch(shell, services, saved);
  const { reservedSeats, organised } = policyOf(room.live.match);
  if (!reservedSeats && !organised) room.seatBy(await OpenSeats.load(room));
  for (const feature of features) await feature.inRoom?.(room);
  const [vote, previous] = await Promise.all([
    RematchVote.load(room),
    previousMatch(room.saved, share),
    room.seats.load(),
  ]);
  room.parts.push(vote, new ShotClock(room), new Talk(room));
  room.previous = previous;
  return room;
}

/** What the server gives each room. */
export interface RoomOptions {
  readonly services: Services;
  readonly features: readonly Feature[];
}
