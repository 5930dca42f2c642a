import nodePath, { type PlatformPath } from "node:path";
import proxyAddress from "proxy-addr";
import { z } from "zod";

/** A fault that the person starting the server can mend. It is shown as one line. */
export class StartupError extends Error {}

const number = (min: number, max: number, whole = false) => {
  const error = `must be a ${whole ? "whole " : ""}number from ${min} to ${max}`;
  return z
    .string()
    .regex(whole ? /^\d+$/ : /^\d+(\.\d+)?$/, error)
    .transform(Number)
    .pipe(z.number().min(min, error).max(max, error));
};

export interface DatabaseAddress {
  readonly kind: "file" | "memory" | "postgres";
  /** What the driver opens. */
  readonly target: string;
}

export function databaseAddress(
  url: string,
  paths: PlatformPath = nodePath,
): DatabaseAddress | undefined {
  if (url === "memory") return { kind: "memory", target: ":memory:" };
  if (/^postgres(ql)?:\/\//.test(url)) return { kind: "postgres", target: url };
  const path = /^file:(?:\/\/(?=\/))?(.+)/.exec(url)?.[1];
  // In file:///C:/data, the slash before the drive is no part of the path.
  const own = paths.sep === "/" ? path : path?.replace(/^\/(?=[a-z]:)/i, "");
  return own ? { kind: "file", target: paths.resolve(own) } : undefined;
}

/** Whether the `hop`th address back from this server belongs to a proxy of ours. */
type Trust = (address: string, hop: number) => boolean;

function trustOf(setting: string): Trust | undefined {
  if (/^\d+$/.test(setting)) return (_address, hop) => hop < Number(setting);
  try {
    return proxyAddress.compile(setting.split(",").map((each) => each.trim()));
  } catch {
    return undefined;
  }
}

function originsIn(setting: string): string[] | undefined {
  const urls = setting.split(/[\s,]+/).filter(Boolean);
  const fit = urls.every((url) => /^https?:\/\//i.test(url) && URL.canParse(url));
  return fit ? urls.map((url) => new URL(url).origin) : undefined;
}

/** The site's address, with a trailing slash. An address without a scheme is taken to be HTTPS. */
function siteAt(setting: string): string | undefined {
  const given = setting.trim().replace(/^(?![a-z]+:\/\/)/i, "https://");
  if (!/^https?:/i.test(given) || !URL.canParse(given)) return undefined;
  const { origin, pathname, href } = new URL(given);
  // This comparison rules out a password, a query and a fragment.
  return href === origin + pathname ? href.replace(/\/*$/, "/") : undefined;
}

/** A schema for text that `read` must be able to parse. */
const readable = <T>(read: (text: string) => T | undefined, error: string) =>
  z.string().transform((text, context) => {
    const value = read(text);
    if (value === undefined) context.addIssue(error);
    return value as T;
  });

const environment = z
  .object({
    PORT: number(0, 65535, true).default(2567),
    HOST: z.string().optional(),
    TIME_SCALE: number(1, 1000).default(1),
    MONITOR_PASSWORD: z.string().optional(),
    DATABASE_URL: readable(databaseAddress, "must be file:PATH, postgres://… or memory").prefault(
      "file:hogline.db",
    ),
    REDIS_URL: z
      .string()
      .regex(/^rediss?:\/\/./, "must be redis://… or rediss://…")
      .optional(),
    PUBLIC_ADDRESS: z
      .string()
      .regex(
        /^(?!\w+:\/\/)[\w.:[\]-]+(\/[\w.~-]+)*$/,
        "must be host:port, perhaps with a path, and no scheme",
      )
      .optional(),
    PUBLIC_URL: readable(
      siteAt,
      "must be the site's address, such as https://curling.example.org/",
    ).optional(),
    KEEP_DAYS: number(1, 36_500, true).optional(),
    RATE_LIMITS: z.enum(["on", "off"], "must be on or off").default("on"),
    TRUST_PROXY: readable(
      trustOf,
      "must be a number of proxies, or a list of their addresses",
    ).prefault("0"),
    LOG_LEVEL: z
      .enum(["debug", "info", "warn", "error"], "must be debug, info, warn or error")
      .default("info"),
    MAX_ROOMS: number(1, 1_000_000, true).default(5000),
    PUSH_ORIGINS: readable(
      originsIn,
      "must be a list of origins, such as https://push.example.org",
    ).prefault(""),
  })
  .refine((env) => !env.REDIS_URL || env.PUBLIC_ADDRESS, {
    path: ["REDIS_URL"],
    error: "needs PUBLIC_ADDRESS, the address at which players reach this process",
  })
  .refine((env) => !env.REDIS_URL || env.DATABASE_URL?.kind !== "memory", {
    path: ["REDIS_URL"],
    error: "needs a DATABASE_URL that the processes share",
  })
  .transform((env) => ({
    port: env.PORT,
    host: env.HOST,
    timeScale: env.TIME_SCALE,
    monitorPassword: env.MONITOR_PASSWORD,
    database: env.DATABASE_URL,
    redisUrl: env.REDIS_URL,
    publicAddress: env.PUBLIC_ADDRESS,
    publicUrl: env.PUBLIC_URL,
    keepDays: env.KEEP_DAYS,
    rateLimits: env.RATE_LIMITS === "on",
    trustProxy: env.TRUST_PROXY,
    logLevel: env.LOG_LEVEL,
    maxRooms: env.MAX_ROOMS,
    pushOrigins: env.PUSH_ORIGINS,
  }));

export type Config = z.output<typeof environment>;

/** An empty variable counts as unset. One that came from `flags` is called by its flag in an error. */
export function readConfig(
  env: NodeJS.ProcessEnv,
  flags: Readonly<Record<string, string>> = {},
): Config {
  const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value !== ""));
  const result = environment.safeParse(given);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  const name = String(path[0]);
  // A URL may hold a password.
  const value = name.endsWith("_URL") ? "" : `, not ${JSON.stringify(env[name])}`;
  throw new StartupError(`${flags[name] ?? name} ${message}${value}.`);
}

const HARMLESS = ["PORT", "HOST", "LOG_LEVEL", "TIME_SCALE", "RATE_LIMITS", "MONITOR_PASSWORD"];

/**
 * The settings for `npm run dev`. A host's shell may name their live database and cluster, so only a flag can
 * choose those here.
 */
export const settingsForDevelopment = (env: NodeJS.ProcessEnv): NodeJS.ProcessEnv => ({
  ...Object.fromEntries(Object.entries(env).filter(([name]) => HARMLESS.includes(name))),
  DATABASE_URL: "file:hogline-dev.db",
});
