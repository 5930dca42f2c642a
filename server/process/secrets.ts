import { createHash, getRandomValues, randomBytes, timingSafeEqual } from "node:crypto";
import { codeFrom } from "../../shared/protocol/codes.ts";

/** The hash of a secret, which is all that the server keeps of it. */
export const hashOf = (secret: string): string => createHash("sha256").update(secret).digest("hex");

/**
 * A shorter hash, for an event's keys and people, and for codes. Both forms are stored, so neither can
 * change.
 */
export const shortHashOf = (secret: string): string =>
  createHash("sha256").update(secret).digest("base64url").slice(0, 27);

export const newCode = (length: number): string =>
  codeFrom(getRandomValues(new Uint32Array(length)));

/** A room code for an event's or a rink's game. It is long enough that no code in use is drawn again. */
export const newGameCode = (): string => newCode(10);

export const randomHex = (bytes: number): string => randomBytes(bytes).toString("hex");

/** Compares two secrets in constant time. */
export const sameSecret = (one: string, other: string): boolean =>
  timingSafeEqual(Buffer.from(hashOf(one)), Buffer.from(hashOf(other)));
