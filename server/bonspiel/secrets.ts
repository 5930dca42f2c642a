/** The organiser's key, the players' passes, the teams' links, and what an event knows of a device or an address. */
import { createHmac } from "node:crypto";
import { type Player, teamIn } from "../../shared/bonspiel/bonspiel.ts";
import { byLink } from "../../shared/bonspiel/entry.ts";
import { teamOfPass, type Ticket } from "../../shared/protocol/events.ts";
import { sameSecret, shortHashOf } from "../process/secrets.ts";
import type { StoredEvent } from "./store.ts";

export const isKey = ({ key_hash }: StoredEvent, key: string | undefined): boolean =>
  key !== undefined && sameSecret(shortHashOf(key), key_hash);

const sign = ({ secret }: StoredEvent, ...parts: (string | number)[]): string =>
  createHmac("sha256", secret).update(parts.join(" ")).digest("hex").slice(0, 24);

/** A player's own secret. It works for as long as they are on a roster. */
const passOf = (stored: StoredEvent, { id, device, team }: Player): string =>
  `${team}-${id}-${sign(stored, "pass", id, device)}`;

/**
 * A link to join a team. It works until the team's link is renewed and, if a player gave it out, only while
 * they are on that team.
 */
function linkTo(stored: StoredEvent, team: string, from?: Player): string {
  const { renewals = 0 } = teamIn(stored.event, team);
  if (from) return `${team}-${from.id}-${sign(stored, "link", team, renewals, from.id)}`;
  // A team's first link is what version 0.2.0 gave out as its pass.
  return `${team}-${renewals ? sign(stored, team, renewals) : sign(stored, team)}`;
}

export const ticketOf = (stored: StoredEvent, player: Player): Ticket => ({
  team: player.team,
  pass: passOf(stored, player),
  link: linkTo(stored, player.team, player),
  player: player.id,
});

export function teamsTicket(stored: StoredEvent, team: string): Ticket {
  const link = linkTo(stored, team);
  return { team, pass: link, link };
}

const playerNamedIn = ({ event }: StoredEvent, secret: string): Player | undefined =>
  event.players.find(({ id }) => id === secret.split("-")[1]);

/** The player whose pass this is. The pass names the team that they had then, which may have changed. */
function playerWith(stored: StoredEvent, pass: string): Player | undefined {
  const player = playerNamedIn(stored, pass);
  return player && sameSecret(pass, passOf(stored, { ...player, team: teamOfPass(pass) }))
    ? player
    : undefined;
}

/** The id of the team to which this link leads. */
export function teamLinkedBy(stored: StoredEvent, link: string | undefined): string | undefined {
  const team = link && teamOfPass(link);
  if (!link || !stored.event.teams.some(({ id }) => id === team)) return undefined;
  const from = playerNamedIn(stored, link);
  return (from?.team ?? team) === team && sameSecret(link, linkTo(stored, team!, from))
    ? team
    : undefined;
}

/** The credentials that someone has come with. `device` is a hash, and `pass` may be a link. */
export interface Claim {
  readonly device?: string;
  readonly pass?: string;
}

export const claimOf = (device: string | undefined, pass?: string): Claim => ({
  device: device && shortHashOf(device),
  pass,
});

/** The player on the rosters that a claim identifies. The device takes priority over the pass. */
export function playerFor(stored: StoredEvent, { device, pass }: Claim): Player | undefined {
  const on = (key: string | undefined): Player | undefined =>
    stored.event.players.find((player) => player.device === key);
  const linked = !device && teamLinkedBy(stored, pass);
  return (
    on(device) ??
    (pass ? playerWith(stored, pass) : undefined) ??
    (linked ? on(byLink(linked)) : undefined)
  );
}

/** The payer for an address: enough of a hash to tell it from most others, but too little to identify it. */
export const payerAt = (address: string): string => `events ${shortHashOf(address).slice(0, 3)}`;
