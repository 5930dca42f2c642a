import { signal } from "@preact/signals";
import { findRated } from "../../common/matches/pairing.ts";
import type { Failed } from "../../device/api.ts";
import { leaveTo } from "../../device/leaving.ts";
import { thisPage } from "../../device/page-life.ts";
import { recall } from "../../device/storage.ts";
import { type Trouble, troubleOf } from "../../ui/next-steps.ts";
import { goTo } from "./route.ts";
import { signInWith } from "./self.ts";

/** In place of a room's query, as what to go on to after signing in. */
export const RATED = "rated";

export const pairing = signal(false);
export const pairingTrouble = signal<Trouble | undefined>(undefined);

const signInFirst = (): void => goTo({ tab: "account", next: RATED });

/** Goes to the player's rated room, by way of signing in if need be. */
export async function playRated(): Promise<void> {
  if (!recall("token")) return signInFirst();
  pairing.value = true;
  pairingTrouble.value = undefined;
  try {
    const wanted = thisPage();
    const room = await findRated();
    if (wanted()) leaveTo(room);
  } catch (error) {
    if ((error as Failed).problem?.code === "notSignedIn") {
      await signInWith(undefined);
      signInFirst();
    } else pairingTrouble.value = troubleOf(error, playRated);
  }
  pairing.value = false;
}
