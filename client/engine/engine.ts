/** All that a page can ask of the engine. It runs in `worker.ts`. */
import { proxy, type ProxyMarked } from "comlink";
import { hint, hintQuestion } from "../../shared/computer/advice.ts";
import type { Layout } from "../../shared/match/practice.ts";
import type { Hints } from "../../shared/protocol/api.ts";
import type { MatchRecord } from "../../shared/record/record.ts";
import { shelf } from "./shelf.ts";
import { type News, SoloMatch, type SoloOptions } from "./solo-match.ts";

export const engine = {
  /** A match that is `kept` is put on the shelf as it goes. */
  open: (
    record: MatchRecord,
    options: SoloOptions & { readonly kept?: boolean },
    tell: (news: News) => void,
  ): SoloMatch & ProxyMarked =>
    proxy(new SoloMatch(record, options, tell, options.kept ? shelf : undefined)),

  hint: (layout: Layout): Hints => hint(hintQuestion(layout)),
};

export type Engine = typeof engine;
