/** Every word that the page shows or speaks. Each language is a file in `strings/`. */
import { en, type Strings } from "./en.ts";

const OTHERS: Readonly<Record<string, () => Promise<Strings>>> = {
  fr: async () => (await import("./fr.ts")).fr,
};

/** English, until `chooseLanguage` has run. */
export const text: Strings = en;

/** Takes the first of the browser's languages that we have, and returns its tag. */
export async function chooseLanguage(wanted: readonly string[]): Promise<string> {
  const tag = wanted
    .map((each) => each.split("-")[0]!)
    .find((each) => each === "en" || each in OTHERS);
  const strings = await OTHERS[tag ?? "en"]?.().catch(() => undefined);
  // Group by group, since modules hold on to the groups that they use.
  for (const [name, group] of Object.entries(strings ?? {})) {
    const own = text[name as keyof Strings];
    if (typeof own === "object") Object.assign(own, group);
    else Object.assign(text, { [name]: group });
  }
  return text.language;
}
