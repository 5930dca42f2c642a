/**
 * Loaded ahead of a server. A password takes a third of a second to hash, and the tests make hundreds of
 * accounts, so scrypt runs at its least cost for those that begin with this one. Any other is as usual.
 */
import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";

export const PASSWORD = "in-turn draw";

const { scrypt } = crypto;
crypto.scrypt = (password, salt, length, cost, done) =>
  scrypt(password, salt, length, String(password).startsWith(PASSWORD) ? { N: 2 } : cost, done);
syncBuiltinESMExports();
