/** The organiser's key, the teams' passes, and what an event knows of a device or an address. */
import { createHash, createHmac, timingSafeEqual } from "node:crypto";
import { teamOfPass } from "../../shared/protocol/events.ts";
import type { StoredEvent } from "../store/events.ts";

export const hashOf = (secret: string): string =>
  createHash("sha256").update(secret).digest("base64url").slice(0, 27);

const same = (one: string, other: string): boolean =>
  timingSafeEqual(Buffer.from(hashOf(one)), Buffer.from(hashOf(other)));

export const isKey = ({ key_hash }: StoredEvent, key: string | undefined): boolean =>
  key !== undefined && same(hashOf(key), key_hash);

export const passFor = ({ secret }: StoredEvent, team: string): string =>
  `${team}-${createHmac("sha256", secret).update(team).digest("hex").slice(0, 24)}`;

/** The id of the team whose pass this is. */
export function teamWith(stored: StoredEvent, pass: string | undefined): string | undefined {
  const team = pass && teamOfPass(pass);
  return team && same(pass!, passFor(stored, team)) ? team : undefined;
}

/** Enough to tell one address from most others, and too little to tell which it is. */
export const payerAt = (address: string): string => `events ${hashOf(address).slice(0, 3)}`;
