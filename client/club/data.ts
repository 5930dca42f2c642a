import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Profile, Standing } from "../../shared/protocol/api.ts";
import { ask } from "../device/api.ts";
import { recall, remember } from "../device/storage.ts";
import { text } from "../strings/text.ts";

const RETRY_MS = 3000;

/** Whoever is signed in on this device. */
export const self = signal<Profile | undefined>(undefined);
/** False until the server has said who that is, with the reason if it could not. */
export const selfKnown = signal(false);
export const selfFault = signal<string | undefined>(undefined);

export const standingOf = ({ rank, rating, wins, losses }: Standing): string =>
  text.club.standing(rank, rating, text.club.record(wins, losses));

/** Keeps the token, or with none, forgets it. Then finds out who that is. */
export async function signInWith(token = ""): Promise<void> {
  remember("token", token);
  await refreshSelf();
}

export async function refreshSelf(): Promise<void> {
  try {
    self.value = recall("token") ? await ask<Profile>("player") : undefined;
  } catch (error) {
    const { message, cause } = error as Error;
    if (cause !== "notSignedIn" && cause !== "noSuchPlayer") {
      selfFault.value = message;
      return void setTimeout(refreshSelf, RETRY_MS);
    }
    self.value = undefined;
  }
  selfKnown.value = true;
}

/** The answer at `path`, asked for again every `period` ms while the page is in view. */
export function useAnswer<Answer>(
  path: string,
  period?: number,
): { answer?: Answer; fault?: string } {
  const [state, setState] = useState<{ answer?: Answer; fault?: string }>({});
  useEffect(() => {
    let wanted = true;
    const load = (): Promise<unknown> =>
      ask<Answer>(path).then(
        (answer) => wanted && setState({ answer }),
        (error: Error) => wanted && setState((known) => ({ ...known, fault: error.message })),
      );
    void load();
    const timer = period && setInterval(() => document.hidden || load(), period);
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [path, period]);
  return state;
}
