import { useEffect, useState } from "preact/hooks";
import type { Failed } from "../device/api.ts";
import { type Trouble, troubleOf } from "./next-steps.ts";

const AFTER_FAILURE_MS = 3000;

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
          lookIn(error.passing ? AFTER_FAILURE_MS : period);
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
