/** Leaving this device's storage with the server, and taking what another has left. Each throws `Failed`. */
import { bareCode, CARRY_CODE_LENGTH, type Belongings } from "../../shared/protocol/carry.ts";
import { ask, Failed } from "../device/api.ts";
import { renewPush } from "../device/push.ts";
import { deviceSecret, forgetful, recallAll, remember } from "../device/storage.ts";
import { text } from "../strings/text.ts";
import { merged } from "./merging.ts";

/** These are true of one browser only. */
const STAYING = ["push", "pushTerms", "reloaded"];

const take = async (code: string): Promise<Belongings> =>
  (await ask<{ items: Belongings }>("carry/take", { code })).items;

export async function makeCode(): Promise<string> {
  deviceSecret();
  const items = Object.fromEntries(
    Object.entries(recallAll()).filter(([key]) => !STAYING.includes(key)),
  );
  return (await ask<{ code: string }>("carry", { items })).code;
}

/** Returns whether the code was still good. */
export const cancelCode = (code: string): Promise<boolean> =>
  take(code).then(
    () => true,
    (error: Failed) => (error.problem?.code === "noSuchParcel" ? false : Promise.reject(error)),
  );

/** `typed` may be the whole link. */
export async function bring(typed: string): Promise<void> {
  const code = bareCode(typed.replace(/.*#/s, ""));
  if (code.length !== CARRY_CODE_LENGTH)
    throw new Failed(text.carry.badCode(CARRY_CODE_LENGTH), false);
  deviceSecret();
  if (forgetful()) throw new Failed(text.carry.forgetful, false);
  const come = await take(code);
  for (const [key, value] of Object.entries(merged(recallAll(), come))) remember(key, value);
  remember("pushTerms", "");

  // With a sign-in of its own, either browser can be signed out alone.
  const session =
    come.token && (await ask<{ token: string }>("account/sessions", {}).catch(() => {}));
  if (session) remember("token", session.token);
  void renewPush();
}
