/** Every word that the page shows or speaks. A language is a file in `shared/strings/languages`, named by its tag. */
import { type Problem, sentenceFor } from "../../shared/problems.ts";
import { isolated } from "../../shared/strings/direction.ts";
import en, { type Strings } from "../../shared/strings/languages/en.ts";

/** English, until `chooseLanguage` has run. */
export const text: Strings = en;

const fileOf = (tag: string): string => `../../shared/strings/languages/${tag.split("-")[0]}.ts`;

/** Takes the first of the browser's languages that we have, and returns its tag. */
export async function chooseLanguage(wanted: readonly string[]): Promise<string> {
  const others = import.meta.glob<Strings>(["../../shared/strings/languages/*.ts", "!**/en.ts"], {
    import: "default",
  });
  const file = wanted.map(fileOf).find((each) => each === fileOf("en") || each in others);
  const strings = await others[file ?? ""]?.().catch(() => undefined);
  // The strings are replaced group by group, since modules hold on to the groups that they use.
  for (const [name, group] of Object.entries(strings ?? {})) {
    const own = text[name as keyof Strings];
    if (typeof own === "object") Object.assign(own, group);
    else Object.assign(text, { [name]: group });
  }
  return text.language;
}

/** A page that has stayed open through an upgrade may be told of a problem that it does not know. */
export function explain(problem: Problem): string {
  if (!(problem.code in text.problems)) return text.connection.outdated;
  const shown = "name" in problem ? { ...problem, name: isolated(problem.name) } : problem;
  return sentenceFor(shown, text.problems);
}
