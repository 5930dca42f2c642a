/** Asking the server for a rated opponent. */
import { linkTo } from "../../device/address.ts";
import { ask } from "../../device/api.ts";
import { moveTo } from "../../device/leaving.ts";
import { onLeave, thisPage } from "../../device/page-life.ts";

const LOOK_AGAIN_MS = 5000;

const askForRoom = async (moving = false): Promise<string> =>
  (await ask<{ code: string }>("pairing", { moving })).code;

const pairedLink = (code: string): string => `${linkTo(code)}&paired`;

/** The address of the player's rated room. Throws `Failed`. */
export const findRated = async (): Promise<string> => pairedLink(await askForRoom());

/**
 * Two players can each be left alone in a room, by opponents who never came. So while `waitingIn`
 * gives a code, this asks now and then whether there is someone to go to.
 */
export function keepLooking(waitingIn: () => string | undefined): void {
  const here = thisPage();
  async function look(): Promise<void> {
    const code = waitingIn() && (await askForRoom(true));
    if (here() && code && waitingIn() && code !== waitingIn())
      moveTo(pairedLink(code), "replaceState");
  }
  const timer = setInterval(() => look().catch(() => {}), LOOK_AGAIN_MS);
  onLeave(() => clearInterval(timer));
}
