/** Tells a lesson's coach, once for each step, that this device has tried it and has made it. */
import { ask, type Failed } from "../../device/api.ts";
import { recallJson, remember } from "../../device/storage.ts";

type News = "tried" | "made";
/** A lesson's id, a step's, the news, and whether the server has it. */
type Try = readonly [lesson: string, step: string, news: News, told: boolean];

const MOST_KEPT = 600;
const AGAIN_MS = 5000;

const recallTries = (): Try[] =>
  [recallJson("tries") ?? []].flat().filter(Array.isArray) as unknown as Try[];
const keep = (tries: readonly Try[]): void =>
  remember("tries", JSON.stringify(tries.slice(-MOST_KEPT)));
const same = (a: Try, b: Try): boolean => a[0] === b[0] && a[1] === b[1] && a[2] === b[2];

export function noteTry(lesson: string, step: string, made: boolean): void {
  const known = recallTries();
  const fresh = (made ? (["tried", "made"] as const) : (["tried"] as const))
    .map((news): Try => [lesson, step, news, false])
    .filter((each) => !known.some((other) => same(each, other)));
  keep([...known, ...fresh]);
  tellTries();
}

let retry: ReturnType<typeof setTimeout> | undefined;
let telling: Promise<unknown> = Promise.resolve();

/** Sends the tries that the server has not heard of, including those made with no network. */
export function tellTries(): void {
  telling = telling.then(async () => {
    const untold = recallTries().filter(([, , , told]) => !told);
    for (const lesson of new Set(untold.map(([id]) => id)))
      await tell(
        lesson,
        untold.filter(([id]) => id === lesson),
      );
  });
}

async function tell(lesson: string, tries: readonly Try[]): Promise<void> {
  const steps = (kind: News): string[] =>
    tries.filter(([, , news]) => news === kind).map(([, step]) => step);
  const settled = await ask(`lessons/${lesson}/tries`, {
    tried: steps("tried"),
    made: steps("made"),
  }).then(
    () => true,
    (failure: Failed) => !failure.passing,
  );
  if (!settled)
    return void (retry ??= setTimeout(() => ((retry = undefined), tellTries()), AGAIN_MS));
  keep(
    recallTries().map((each) =>
      tries.some((told) => same(told, each)) ? [each[0], each[1], each[2], true] : each,
    ),
  );
}
