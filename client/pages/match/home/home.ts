/** The first card stays up in a room that this device has just made, until it is answered. */
import { recallVisits } from "../../../common/matches/visits.ts";
import type { Address } from "../../../device/address.ts";
import { carried, showAddress } from "../../../device/history.ts";
import { leadTo } from "../../../device/leaving.ts";
import { recall } from "../../../device/storage.ts";
import { text } from "../../../strings/text.ts";
import type { Notices } from "../../../ui/notices.ts";

/** Whether the page opens on the first card. Someone who came for a seat or an opponent skips it. */
export const opensOnHome = ({ code, generated, seat, paired, settings }: Address): boolean =>
  carried.home === code || (generated && !seat && !paired && !settings.listed && !settings.rated);

let unanswered = "";

/** The Play tab leads back to the room that it last made, since its link may have been sent to someone. */
export function withLastHome(address: Address): Address {
  if (!unanswered || location.search !== "") return address;
  carried.home = unanswered;
  return { ...address, code: unanswered, generated: false };
}

/** Notes the room in which the first card is up, if any, for a reload or Back. */
export function keepHome(code = ""): void {
  unanswered = code;
  if ((carried.home ?? "") === code) return;
  carried.home = code;
  showAddress(location.href);
}

/** On an iPhone's Home Screen the game starts with empty storage, whatever the browser had. */
export function offerToBring(notices: Notices): void {
  const installed = "standalone" in navigator && navigator.standalone;
  if (!installed || recall("secrets") || recallVisits().some(({ seenShot }) => seenShot > 0))
    return;
  notices.warn(text.carry.welcome, { label: text.carry.bring, go: leadTo("?carry=here") });
}
