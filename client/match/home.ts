/** The first card stays up in a room that this device has just made, until it is answered. */
import type { Address } from "../device/address.ts";
import { carried, showAddress } from "../device/history.ts";

/** Whoever came for a seat or an opponent has answered it already. */
export const opensOnHome = ({ code, generated, seat, paired, settings }: Address): boolean =>
  carried.home === code || (generated && !seat && !paired && !settings.listed && !settings.rated);

/** Notes the room in which it is up, if any, for a reload or Back. */
export function keepHome(code = ""): void {
  if ((carried.home ?? "") === code) return;
  carried.home = code;
  showAddress(location.href);
}
