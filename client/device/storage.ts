/**
 * What this device remembers. Where storage is blocked, it goes into the tab's history entry,
 * which outlasts a reload.
 */
import { isName } from "../../shared/curling/names.ts";
import { SEATS, type Seat } from "../../shared/protocol/room.ts";
import { carried, showAddress } from "./history.ts";

export function recall(key: string): string | undefined {
  try {
    return carried[key] ?? localStorage.getItem(`hogline.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`hogline.${key}`, value);
    delete carried[key];
  } catch {
    carried[key] = value;
    showAddress(location.href);
  }
}

/** All that is remembered, key by key. */
export function recallAll(): Record<string, string> {
  const { home: _home, pass: _pass, ...inHistory } = carried;
  try {
    const own = Object.entries<string>(localStorage).filter(([key]) => key.startsWith("hogline."));
    return {
      ...Object.fromEntries(own.map(([key, value]) => [key.slice("hogline.".length), value])),
      ...inHistory,
    };
  } catch {
    return inHistory;
  }
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export const newSecret = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

const isSecret = (known: unknown): known is string =>
  typeof known === "string" && known.length >= 16 && known.length <= 128;

/** The secrets that were carried here from another browser, keyed by room code or event id. */
export const carriedSecrets = (): Record<string, string> =>
  Object.fromEntries(
    Object.entries(Object(recallJson("secrets"))).filter(([, secret]) => isSecret(secret)),
  ) as Record<string, string>;

/** The secret by which this device is known in a `place`: a room's code, or an event's id. */
export function deviceSecret(place = ""): string {
  const known = carriedSecrets()[place] ?? recall("device");
  if (isSecret(known)) return known;
  const secret = newSecret();
  remember("device", secret);
  return secret;
}

/** Makes this device use its event's secret in a game's room too. Returns whether that is a change. */
export function shareSecret(event: string, code: string): boolean {
  const differs = deviceSecret(event) !== deviceSecret(code);
  if (differs)
    remember("secrets", JSON.stringify({ ...carriedSecrets(), [code]: deviceSecret(event) }));
  return differs;
}

/** Whether the device's secret could not be stored, so that the next page will not know this device. */
export const forgetful = (): boolean => "device" in carried;

const passInAddress = new URLSearchParams(globalThis.location?.hash.slice(1)).get("seat");
if (passInAddress) carried.pass = passInAddress;

/** The team's pass with which an event's page has sent a `forgetful` device to its game. */
export const carriedPass = (): string | undefined => carried.pass;

/** Anything may have been written to storage, so nothing in the answer can be trusted. */
export function recallJson(key: string): unknown {
  try {
    return JSON.parse(recall(key) ?? "null");
  } catch {
    return null;
  }
}

export const lastTeam = (): Seat | undefined => SEATS.find((seat) => seat === recall("team"));

/** Playing both sides or watching is a choice for one match, so it makes the next room ask. */
export const rememberSeat = (seat: Seat): void =>
  remember("team", seat === "team1" || seat === "team2" ? seat : "");

/** A name that the room would refuse is left out, or this device could never join again. */
export function ownName(): string | undefined {
  const name = recall("name");
  return name && isName(name) ? name : undefined;
}

/** The authorisation header for a request. `token` defaults to this device's sign-in token, if it has one. */
export function authorization(token = recall("token")): Record<string, string> {
  return token && /^[!-~]+$/.test(token) ? { Authorization: `Bearer ${token}` } : {};
}
