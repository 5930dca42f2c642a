/** Carrying all that a device keeps to another browser, by a code that works once. */

/** A code holds forty bits, and is shown in groups of three characters. */
export const CARRY_CODE_LENGTH = 9;
export const CARRY_MINUTES = 10;

/** A device's storage, key by key. */
export type Belongings = Readonly<Record<string, string>>;

/** A browser has its own device secret, and one for each browser that has been carried to it. */
export const MOST_CARRIED_SECRETS = 8;
/** The most earlier copies that a browser can ask about when it uses a code. */
export const MOST_HELD_COPIES = 32;

/** What a code gives: a copy of each of the `devices` that were left, and perhaps a sign-in. */
export interface Arrival {
  readonly items: Belongings;
  readonly devices: readonly string[];
  /** Those of the asker's earlier copies that have been taken back. */
  readonly ended: readonly string[];
  readonly token?: string;
}

/** The code as it is stored, however it was typed. */
export const bareCode = (typed: string): string =>
  typed
    .normalize("NFKC")
    .toUpperCase()
    .replaceAll(/[^A-Z\d]/g, "");
