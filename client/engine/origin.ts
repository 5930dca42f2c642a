import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import type { Origin } from "../../shared/engine/header.ts";

/** Chance and the date, for a match that starts on this device. */
export const DEVICE_ORIGIN: Origin = {
  randomHex: (bytes) => bytesToHex(randomBytes(bytes)),
  now: () => new Date().toISOString(),
};
