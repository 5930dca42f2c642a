import { signal } from "@preact/signals";
import { keepTrying } from "../../../shared/clock.ts";
import type { Profile, Standing } from "../../../shared/protocol/api.ts";
import { ask, type Failed } from "../../device/api.ts";
import { thisPage } from "../../device/page-life.ts";
import { renewPush } from "../../device/push.ts";
import { recall, remember } from "../../device/storage.ts";
import { text } from "../../strings/text.ts";
import type { Trouble } from "../../ui/next-steps.ts";

/** Whoever is signed in on this device. */
export const self = signal<Profile | undefined>(undefined);
/** False until the server has said who that is, with the reason if it could not. */
export const selfKnown = signal(false);
export const selfTrouble = signal<Trouble | undefined>(undefined);

export const standingOf = ({ rank, rating, wins, losses }: Standing): string =>
  text.club.standing(rank, rating, text.club.record(wins, losses));

/** Keeps the token, or with none, forgets it. Then finds out who that is. */
export async function signInWith(token = ""): Promise<void> {
  remember("token", token);
  void renewPush();
  await refreshSelf();
}

async function askWhoIsSignedIn(): Promise<Profile | undefined> {
  try {
    return recall("token") ? await ask<Profile>("player") : undefined;
  } catch (error) {
    const { message, problem } = error as Failed;
    if (problem?.code === "notSignedIn" || problem?.code === "noSuchPlayer") return undefined;
    selfTrouble.value = { message };
    throw error;
  }
}

export async function refreshSelf(): Promise<void> {
  const wanted = thisPage();
  const profile = await keepTrying(askWhoIsSignedIn, { every: 3000, wanted });
  if (!wanted()) return;
  self.value = profile;
  selfKnown.value = true;
}
