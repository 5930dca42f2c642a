import { createHash, getRandomValues, randomBytes, timingSafeEqual } from "node:crypto";
import { codeFrom } from "../../shared/protocol/codes.ts";

/** Of a secret, this is all that the server keeps. */
export const hashOf = (secret: string): string => createHash("sha256").update(secret).digest("hex");

/** The same for an event's keys and people, and for codes. Both forms are stored, so neither can change. */
export const shortHashOf = (secret: string): string =>
  createHash("sha256").update(secret).digest("base64url").slice(0, 27);

export const newCode = (length: number): string =>
  codeFrom(getRandomValues(new Uint32Array(length)));

/** For the room of an event's or a rink's game. It is long enough that no code in use is ever drawn again. */
export const newGameCode = (): string => newCode(10);

export const randomHex = (bytes: number): string => randomBytes(bytes).toString("hex");

/** It takes as long wherever the two differ. */
export const sameSecret = (one: string, other: string): boolean =>
  timingSafeEqual(Buffer.from(hashOf(one)), Buffer.from(hashOf(other)));
