/** @colyseus/auth's own hashing uses one salt for everyone, so this is Node's scrypt with a salt each. */
import { scrypt, timingSafeEqual, type ScryptOptions } from "node:crypto";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";
import { FairQueue } from "../process/fair-queue.ts";
import { QUEUED } from "../process/limits.ts";
import { randomHex } from "../process/secrets.ts";
import { OWN_SHARE, type Share } from "../process/share.ts";

/** 32 MB and three passes: a fifth of a second, off the main thread. */
const COST = { N: 2 ** 15, r: 8, p: 3 } as const;

/**
 * Node's four pool threads run hashes, but also read files and look up names. One core is left to the rooms.
 */
const queue = new FairQueue(availableParallelism() > 2 ? 2 : 1);
const HASHES = { most: QUEUED.passwords };
const run = promisify<string, string, number, ScryptOptions, Buffer>(scrypt);

const derive = (
  password: string,
  salt: string,
  cost: ScryptOptions,
  share: Share,
): Promise<Buffer> =>
  queue.add(share, HASHES, () =>
    run(password.normalize("NFKC"), salt, 32, { ...cost, maxmem: 2 ** 28 }),
  );

/** Derives a key from a short code, slowly enough that trying every code takes too long. */
export const stretch = (code: string, share: Share): Promise<Buffer> =>
  derive(code, "carry", { ...COST, p: 1 }, share);

/** The hash names its own cost, so that the cost can be raised later. */
export async function hashPassword(password: string, share = OWN_SHARE): Promise<string> {
  const salt = randomHex(16);
  const key = await derive(password, salt, COST, share);
  return ["scrypt", COST.N, COST.r, COST.p, salt, key.toString("hex")].join("$");
}

export async function checkPassword(
  password: string,
  hash: string,
  share: Share,
): Promise<boolean> {
  const [, N, r, p, salt, key] = hash.split("$");
  const given = await derive(password, salt!, { N: Number(N), r: Number(r), p: Number(p) }, share);
  return timingSafeEqual(given, Buffer.from(key!, "hex"));
}
