import en, { type Strings } from "../../shared/strings/languages/en.ts";

/** The strings of the first of `languages` that we have, given as tags such as `fr-CA`, or else English. */
export async function stringsFor(...languages: string[]): Promise<Strings> {
  for (const language of languages.slice(0, 8)) {
    const tag = /^[a-z]{2,3}\b/.exec(language.toLowerCase().replace("_", "-"))?.[0];
    const file = await import(`../../shared/strings/languages/${tag}.ts`).catch(() => undefined);
    if (file) return (file as { default: Strings }).default;
  }
  return en;
}
