/** Leaving this device's storage with the server, and taking what another has left. Each throws `Failed`. */
import {
  type Arrival,
  bareCode,
  type Belongings,
  CARRY_CODE_LENGTH,
  MOST_CARRIED_SECRETS,
  MOST_HELD_COPIES,
} from "../../../shared/protocol/carry.ts";
import { recallEvents } from "../../common/event/membership.ts";
import { ask, Failed } from "../../device/api.ts";
import { renewPush } from "../../device/push.ts";
import {
  carriedSecrets,
  deviceSecret,
  forgetful,
  recallAll,
  remember,
} from "../../device/storage.ts";
import { text } from "../../strings/text.ts";
import { merged, placesOf } from "./merging.ts";

/** The keys that are not carried: facts about this browser, and secrets that each browser has for itself. */
const STAYING = ["push", "pushTerms", "reloaded", "device", "secrets", "token", "known"];

const carriedOf = (all: Belongings): Belongings =>
  Object.fromEntries(Object.entries(all).filter(([key]) => !STAYING.includes(key)));

export async function makeCode(): Promise<string> {
  const all = recallAll();
  const places = placesOf(all);
  const devices = [...new Set([deviceSecret(), ...places.map(deviceSecret)])].slice(
    0,
    MOST_CARRIED_SECRETS,
  );
  const items = {
    ...carriedOf(all),
    events: JSON.stringify(recallEvents().map(({ pass: _pass, ...event }) => event)),
    places: JSON.stringify(
      Object.fromEntries(places.map((place) => [place, devices.indexOf(deviceSecret(place))])),
    ),
  };
  return (await ask<{ code: string }>("carry", { items, devices })).code;
}

/** Returns whether the code was still good. */
export const cancelCode = (code: string): Promise<boolean> =>
  ask("carry/cancel", { code }).then(
    () => true,
    (error: Failed) => (error.problem?.code === "noSuchParcel" ? false : Promise.reject(error)),
  );

/** How many of this device's codes have been used, once any `take-back` is done. */
export const askOfCopies = async (what: "copies" | "take-back"): Promise<number> =>
  (await ask<{ copies: number }>(`carry/${what}`, { device: deviceSecret() })).copies;

/** `typed` may be the whole link. */
export async function bring(typed: string): Promise<void> {
  const code = bareCode(typed.replace(/.*#/s, ""));
  if (code.length !== CARRY_CODE_LENGTH)
    throw new Failed(text.carry.badCode(CARRY_CODE_LENGTH), false);
  deviceSecret();
  if (forgetful()) throw new Failed(text.carry.forgetful, false);
  const held = [...new Set(Object.values(carriedSecrets()))].slice(-MOST_HELD_COPIES);
  const { items, devices, ended, token } = await ask<Arrival>("carry/take", { code, held });
  const all = {
    ...merged(recallAll(), carriedOf(items), devices, ended),
    ...(token && { token }),
    pushTerms: "",
  };
  for (const [key, value] of Object.entries(all)) remember(key, value);
  void renewPush();
}
