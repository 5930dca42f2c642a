/** What the commands in this folder share: options, one line for an error, and an exit code. */
import { parseArgs } from "node:util";

type Option<T> = (name: string, given: string | undefined) => T;

export const wholeOption =
  (usual: number, min: number, max: number): Option<number> =>
  (name, given) => {
    const value = Number(given ?? usual);
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw new Error(`--${name} must be a whole number from ${min} to ${max}.`);
  };

export const textOption: Option<string | undefined> = (_name, given) => given;

/** `main` returns whether the run passed. */
export async function runCommand<Values>(
  command: string,
  options: { readonly [Name in keyof Values]: Option<Values[Name]> },
  main: (values: Values) => Promise<boolean>,
): Promise<never> {
  try {
    const readers = Object.entries<Option<unknown>>(options);
    const given = parseArgs({
      options: Object.fromEntries(readers.map(([name]) => [name, { type: "string" as const }])),
    }).values;
    const values = Object.fromEntries(
      readers.map(([name, read]) => [name, read(name, given[name])]),
    );
    process.exit((await main(values as Values)) ? 0 : 1);
  } catch (error) {
    console.error(`${command}: ${(error as Error).message}`);
    process.exit(1);
  }
}
