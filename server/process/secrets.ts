import { createHash, getRandomValues } from "node:crypto";
import { codeFrom } from "../../shared/protocol/codes.ts";

/** Of a secret, this is all that the server keeps. */
export const hashOf = (secret: string): string => createHash("sha256").update(secret).digest("hex");

/** The same for an event's keys and people, and for codes. Both forms are stored, so neither can change. */
export const shortHashOf = (secret: string): string =>
  createHash("sha256").update(secret).digest("base64url").slice(0, 27);

export const newCode = (length: number): string =>
  codeFrom(getRandomValues(new Uint32Array(length)));
