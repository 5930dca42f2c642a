import { type ClubView, NO_CLUB } from "../../shared/protocol/club.ts";
import { CLUB_TAG } from "../../shared/protocol/pages.ts";
import { toldByServer } from "./address.ts";

let known: ClubView | undefined;

/** As it was when the page came. */
export const club = (): ClubView =>
  (known ??= JSON.parse(toldByServer(CLUB_TAG) ?? "null") ?? NO_CLUB);

/** For the host's own page, which has just changed it. */
export const takeClub = (view: ClubView): void => void (known = view);
