/** What is set up wrongly, judged by the settings and by how the host's own request arrived. */
import type { Request } from "express";
import type { Warning } from "../../shared/protocol/club.ts";
import { isOwnMachine } from "../../shared/protocol/pages.ts";
import type { Services } from "../services.ts";
import type { Backups } from "./backups.ts";

const STRONG_PASSWORD = 12;

/** The warnings that apply, the gravest first. */
export async function warningsFor(
  request: Request,
  { config, store }: Services,
  backups: Backups | undefined,
): Promise<Warning[]> {
  const peer = request.socket.remoteAddress ?? "";
  const [proxied, trusted] = [
    request.get("X-Forwarded-For") !== undefined,
    config.trustProxy(peer, 0),
  ];
  const local = !proxied && isOwnMachine(peer.replace("::ffff:", ""));
  const site = config.publicUrl && new URL(config.publicUrl);
  const secure = site ? site.protocol === "https:" : request.get("X-Forwarded-Proto") === "https";
  const healthy = await store.database.healthy();
  const found: Record<Warning, unknown> = {
    databaseDown: !healthy,
    nothingKept: config.database.kind === "memory",
    backupFailed: backups?.failure,
    diskLow: await backups?.diskIsLow(),
    ownBackups: config.database.kind === "postgres",
    plainHttp: !secure,
    proxyUntrusted: proxied && !trusted,
    noProxy: trusted && !proxied && !local,
    otherAddress: site && !local && site.hostname !== request.hostname,
    weakPassword: config.monitorPassword!.length < STRONG_PASSWORD,
    noLimits: !config.rateLimits,
    timeScale: config.timeScale !== 1,
    keptForGood: healthy && (await store.settings.keepDays()) === Infinity,
  };
  return (Object.keys(found) as Warning[]).filter((warning) => found[warning]);
}
