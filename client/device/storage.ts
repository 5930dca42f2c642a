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

export function deviceSecret(): string {
  const known = recall("device");
  if (known && known.length >= 16 && known.length <= 128) return known;
  // `crypto.randomUUID` is missing on plain HTTP.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const secret = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  remember("device", secret);
  return secret;
}

/** The next page will not know this device. */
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

/** For requests. Without a `token`, it is that with which this device is signed in, if it is. */
export function authorization(token = recall("token")): Record<string, string> {
  return token && /^[\w.-]+$/.test(token) ? { Authorization: `Bearer ${token}` } : {};
}
