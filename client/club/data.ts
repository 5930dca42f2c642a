import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Profile, Standing } from "../../shared/protocol/api.ts";
import { ask, type Failed } from "../device/api.ts";
import { renewPush } from "../device/push.ts";
import { recall, remember } from "../device/storage.ts";
import { text } from "../strings/text.ts";
import { troubleOf, type Trouble } from "../ui/ways.ts";

const RETRY_MS = 3000;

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

export async function refreshSelf(): Promise<void> {
  try {
    self.value = recall("token") ? await ask<Profile>("player") : undefined;
  } catch (error) {
    const { message, problem } = error as Failed;
    if (problem?.code !== "notSignedIn" && problem?.code !== "noSuchPlayer") {
      selfTrouble.value = { message };
      return void setTimeout(refreshSelf, RETRY_MS);
    }
    self.value = undefined;
  }
  selfKnown.value = true;
}

/**
 * What `load` gives. It is asked again when `key` changes, after a failure that may pass, and every
 * `period` ms while the page is in view. The last answer stands meanwhile.
 */
export function useAnswer<Answer>(
  key: unknown,
  load: () => Promise<Answer>,
  period?: number,
): { answer?: Answer; trouble?: Trouble } {
  const [state, setState] = useState<{ answer?: Answer; trouble?: Trouble }>({});
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wanted = true;
    function lookIn(wait: number | undefined): void {
      clearTimeout(timer);
      if (wait) timer = setTimeout(() => (document.hidden ? lookIn(wait) : look()), wait);
    }
    function look(): void {
      clearTimeout(timer);
      load().then(
        (answer) => wanted && (setState({ answer }), lookIn(period)),
        (error: Failed) => {
          if (!wanted) return;
          setState(({ answer }) => ({ answer, trouble: troubleOf(error, look) }));
          lookIn(error.passing ? RETRY_MS : period);
        },
      );
    }
    look();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key, period]);
  return state;
}
