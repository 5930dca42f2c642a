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

const environment = z
  .object({
    PORT: number(0, 65535, true).default(2567),
    HOST: z.string().optional(),
    TIME_SCALE: number(1, 1000).default(1),
    MONITOR_PASSWORD: z.string().optional(),
  })
  .transform((env) => ({
    port: env.PORT,
    host: env.HOST,
    timeScale: env.TIME_SCALE,
    monitorPassword: env.MONITOR_PASSWORD,
  }));

export type Config = z.output<typeof environment>;

/** An empty variable counts as unset. */
export function readConfig(env: NodeJS.ProcessEnv): Config {
  const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value !== ""));
  const result = environment.safeParse(given);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  const name = String(path[0]);
  throw new StartupError(`${name} ${message}, not ${JSON.stringify(env[name])}.`);
}
