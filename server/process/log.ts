import { format } from "node:util";
import { destination, pino } from "pino";

/** JSON lines on standard error. Join options and messages are never logged: they hold secrets. */
export const log = pino({ formatters: { level: (level) => ({ level }) } }, destination(2));

/** Logs what should never happen, with where it did. */
export const logFailure = (message: string, error: unknown, about: object = {}): void =>
  log.error({ ...about, stack: (error as Error | undefined)?.stack ?? String(error) }, message);

const forward =
  (level: "debug" | "warn" | "error") =>
  (...parts: unknown[]): void =>
    log[level]({ from: "colyseus" }, format(...parts));

/** Colyseus logs as one would to the console. */
export const colyseusLogger = {
  trace: forward("debug"),
  debug: forward("debug"),
  info: forward("debug"),
  warn: forward("warn"),
  error: forward("error"),
};
