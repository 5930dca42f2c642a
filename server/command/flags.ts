import { parseArgs } from "node:util";
import { StartupError } from "../process/config.ts";

/** Each flag stands for a variable, and wins over it. Passwords have none, since `ps` would show them. */
const FLAGS = {
  port: ["PORT", "the port to listen on (2567)"],
  host: ["HOST", "the interface to listen on (all)"],
  "database-url": ["DATABASE_URL", "file:PATH, postgres://… or memory (file:hogline.db)"],
  "redis-url": ["REDIS_URL", "joins a cluster"],
  "public-address": ["PUBLIC_ADDRESS", "host:port[/path] at which players reach this process"],
  "public-url": ["PUBLIC_URL", "the site's address, for links and notifications (as visited)"],
  "trust-proxy": ["TRUST_PROXY", "how many proxies stand in front, or their addresses (0)"],
  "keep-days": ["KEEP_DAYS", "how long a match is kept after its last action (as last given)"],
} as const;

export const HELP = `Hogline serves curling for phones: pages, API and WebSocket on one port.

Usage: hogline [flags]
       hogline setup --domain NAME --out FOLDER [--port …]
       hogline backup FILE [--database-url …]
       hogline restore FILE [--database-url …]
       hogline reset-password NAME [--database-url …]

${Object.entries(FLAGS)
  .map(([flag, [name, meaning]]) => `  --${flag.padEnd(16)}${name.padEnd(16)}${meaning}`)
  .join("\n")}
  --help, --version

A flag wins over the variable beside it. These are variables only: MONITOR_PASSWORD,
MAX_ROOMS, RATE_LIMITS, PUSH_ORIGINS, LOG_LEVEL and TIME_SCALE.`;

/** The commands, each with the argument that it takes. */
const COMMANDS = { setup: "", backup: "FILE", restore: "FILE", "reset-password": "NAME" } as const;

export interface Command {
  readonly name: keyof typeof COMMANDS;
  readonly word: string;
  readonly domain?: string;
  readonly out?: string;
}

export interface CommandLine {
  readonly help: boolean;
  readonly version: boolean;
  /** With no command, the server is started. */
  readonly command?: Command;
  readonly env: NodeJS.ProcessEnv;
  /** The flags that were given, keyed by the variable that each stands for. */
  readonly flags: Readonly<Record<string, string>>;
}

function commandIn(
  [name, ...words]: string[],
  { domain, out }: Pick<Command, "domain" | "out">,
): Command | undefined {
  if (name !== "setup" && (domain ?? out) !== undefined)
    throw new Error("--domain and --out are for setup");
  if (name === undefined) return undefined;
  if (!Object.hasOwn(COMMANDS, name))
    throw new Error(`There is no command ${JSON.stringify(name)}`);
  const command = { name: name as Command["name"], word: words[0] ?? "", domain, out };
  const wanted = COMMANDS[command.name];
  if (words.length !== Number(wanted !== ""))
    throw new Error(`${name} takes ${wanted ? `one ${wanted}` : "only flags"}`);
  return command;
}

export function readCommandLine(args: string[], env: NodeJS.ProcessEnv): CommandLine {
  const options = {
    ...Object.fromEntries(Object.keys(FLAGS).map((flag) => [flag, { type: "string" } as const])),
    domain: { type: "string" },
    out: { type: "string" },
    help: { type: "boolean", short: "h" },
    version: { type: "boolean", short: "v" },
  } as const;
  try {
    const parsed = parseArgs({ args, options, allowPositionals: true });
    const values: Record<string, unknown> = parsed.values;
    const given = Object.entries(FLAGS).filter(([flag]) => flag in values);
    return {
      help: values.help === true,
      version: values.version === true,
      command: commandIn(parsed.positionals, parsed.values),
      env: {
        ...env,
        ...Object.fromEntries(given.map(([flag, [name]]) => [name, String(values[flag])])),
      },
      flags: Object.fromEntries(given.map(([flag, [name]]) => [name, `--${flag}`])),
    };
  } catch (error) {
    throw new StartupError(`${(error as Error).message.split(/\.\s/)[0]}. Try hogline --help.`);
  }
}
