/** `hogline setup`: writes what a Debian server needs to run Hogline behind Caddy. It installs nothing. */
import { existsSync } from "node:fs";
import { mkdir, realpath, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { domainToASCII } from "node:url";
import { type Config, StartupError } from "../process/config.ts";
import { newCode } from "../process/secrets.ts";
import { caddyfile, installScript, passwordFile, unit } from "./setup-files.ts";

/** The domain in `given`, which may be a whole pasted address. */
function domainIn(given: string): string {
  const domain = domainToASCII(
    given
      .trim()
      .replace(/^https?:\/\//i, "")
      .replace(/\.?\/?$/, ""),
  );
  if (
    /^([a-z\d]([a-z\d-]*[a-z\d])?\.)*[a-z][a-z\d-]*$/.test(domain) &&
    !/[/:?#]./.test(given.replace("://", ""))
  )
    return domain;
  throw new StartupError(
    `--domain must be a name such as curling.example.org, not ${JSON.stringify(given)}.`,
  );
}

export async function setup(
  { port }: Config,
  given: { domain?: string; out?: string },
): Promise<string> {
  if (!given.domain || !given.out)
    throw new StartupError("Use: hogline setup --domain NAME --out FOLDER");
  const folder = resolve(given.out);
  const site = {
    domain: domainIn(given.domain),
    port,
    node: process.execPath,
    main: await realpath(process.argv[1]!),
  };
  const write = (name: string, text: string, mode?: number): Promise<void> =>
    writeFile(join(folder, name), text, { mode });
  try {
    await mkdir(folder, { recursive: true });
    await write("hogline.service", unit(site));
    await write("Caddyfile", caddyfile(site));
    await write("install.sh", installScript(site));
    // Setting up again keeps the password.
    if (!existsSync(join(folder, "hogline.env")))
      await write("hogline.env", passwordFile([5, 5, 5, 5].map(newCode).join("-")), 0o600);
  } catch (error) {
    throw new StartupError(
      `Cannot write to ${JSON.stringify(folder)}: ${(error as Error).message}`,
    );
  }
  return `Wrote hogline.service, Caddyfile, hogline.env and install.sh to ${folder}
Point ${site.domain} at this server, and open ports 80 and 443. Then install them:

  sudo sh ${JSON.stringify(join(folder, "install.sh"))}`;
}
