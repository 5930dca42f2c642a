import { format } from "node:util";
import { destination, pino } from "pino";

/** JSON lines on standard error. Join options and messages are never logged: they hold secrets. */
export const log = pino({ formatters: { level: (level) => ({ level }) } }, destination(2));

/** Logs an error that should never happen, with its stack. */
export const logFailure = (message: string, error: unknown, about: object = {}): void =>
  log.error({ ...about, stack: (error as Error | undefined)?.stack ?? String(error) }, message);

const forward =
  (level: "debug" | "warn" | "error") =>
  (...parts: unknown[]): void =>
    log[level]({ from: "colyseus" }, format(...parts));

/** A logger for Colyseus, which passes console-style arguments. */
export const colyseusLogger = {
  trace: forward("debug"),
  debug: forward("debug"),
  info: forward("debug"),
  warn: forward("warn"),
  error: forward("error"),
};
