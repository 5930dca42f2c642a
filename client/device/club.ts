import { type ClubView, NO_CLUB } from "../../shared/protocol/club.ts";
import { CLUB_TAG } from "../../shared/protocol/pages.ts";
import { toldByServer } from "./address.ts";

let known: ClubView | undefined;

/** The club's details, as they were when the page loaded. */
export const club = (): ClubView =>
  (known ??= JSON.parse(toldByServer(CLUB_TAG) ?? "null") ?? NO_CLUB);

/** Replaces the club's details, after the host's own page has changed them. */
export const takeClub = (view: ClubView): void => void (known = view);
