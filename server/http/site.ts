/** The address that goes into links. */
import type { AddressInfo, Server, Socket } from "node:net";
import escapeHtml from "escape-html";
import type { Request } from "express";
import { isOwnMachine, SITE_TAGS } from "../../shared/protocol/pages.ts";
import type { Config } from "../process/config.ts";
import { networkSites } from "../process/site.ts";

/** The site's address as this visitor knows it, or nothing unless that is harmless text. */
function visitedSite(request: Request): string {
  const prefix = request.get("X-Forwarded-Prefix")?.replace(/\/$/, "") ?? "";
  const site = `${request.protocol}://${request.host}${prefix}/`;
  return /^https?:\/\/[\w.:[\]/~-]+$/.test(site) ? site : "";
}

/**
 * The site's address on the local network, given only to a browser on the server's own machine, since nobody
 * else needs it.
 */
function networkSite(request: Request): string | undefined {
  const proxied = request.get("X-Forwarded-For") ?? request.get("Forwarded");
  const peer = request.socket.remoteAddress?.replace("::ffff:", "") ?? "";
  if (proxied || !isOwnMachine(peer) || !isOwnMachine(request.hostname ?? "")) return undefined;
  const listening = (request.socket as Socket & { server: Server }).server.address();
  return listening ? networkSites(listening as AddressInfo)[0] : undefined;
}

export const siteOf = (request: Request, { publicUrl }: Config): string =>
  publicUrl ?? networkSite(request) ?? visitedSite(request);

export const withMeta = (page: string, name: string, content: string): string =>
  page.replace("</head>", () => `<meta name="${name}" content="${escapeHtml(content)}"></head>`);

/**
 * Tells the page the site's address, if known. The page has the final choice, as it knows how it was opened.
 */
export function withSite(page: string, request: Request, { publicUrl }: Config): string {
  const [name, site] = publicUrl
    ? [SITE_TAGS.public, publicUrl]
    : [SITE_TAGS.network, networkSite(request)];
  return site ? withMeta(page, name, site) : page;
}
