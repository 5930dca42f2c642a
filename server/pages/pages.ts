import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import compression from "compression";
import { type RequestHandler, Router } from "express";
import staticCompressed from "express-static-gzip";
import type { ClubView } from "../../shared/protocol/club.ts";
import { buildOf, CLUB_TAG } from "../../shared/protocol/pages.ts";
import { policy, QUICKLY } from "../http/headers.ts";
import { siteOf, withMeta, withSite } from "../http/site.ts";
import type { Config } from "../process/config.ts";
import { stringsFor } from "../process/languages.ts";
import { firstCard, type StoredRoom } from "./first-card.tsx";
import { type Preview, withPreview } from "./preview.ts";

const FOR_GOOD = "public, max-age=31536000, immutable";
const CARD_PLACE = "<!-- first card -->";

/** The hashes of a page's inline tags. A browser hashes them after making every line end a plain newline. */
const hashesOf = (page: string, tag: "script" | "style"): string[] =>
  [...page.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, "gs"))].map(
    ([, inline]) =>
      `'sha256-${createHash("sha256").update(inline!.replaceAll("\r\n", "\n")).digest("base64")}'`,
  );

export type Pages = RequestHandler & { readonly build?: string };

/** Serves what Vite built. Names under `assets` carry a hash, so those files never change. */
export function builtPages(folder: string, config: Config): Pages {
  const { publicAddress } = config;
  const page = readFileSync(join(folder, "index.html"), "utf8");
  const [head, foot] = page.split(CARD_PLACE) as [string, string];
  const router = Router().use(
    policy({
      // Rapier is WebAssembly. This allows no `eval` of scripts.
      scriptSrc: ["'self'", "'wasm-unsafe-eval'", ...hashesOf(page, "script")],
      styleSrc: ["'self'", ...hashesOf(page, "style")],
      fontSrc: ["'self'"],
      // Phaser's built-in textures are data addresses, and a shot's picture is a blob.
      imgSrc: ["'self'", "data:", "blob:"],
      // Processes that are told apart by a path share this origin. Others could be anywhere.
      connectSrc:
        !publicAddress || publicAddress.includes("/") ? ["'self'"] : ["'self'", "ws:", "wss:"],
      manifestSrc: ["'self'"],
      workerSrc: ["'self'"],
    }),
    Router().get("/", compression(QUICKLY), async (request, response) => {
      const { preview, room, club } = response.locals as {
        preview?: Preview;
        room?: StoredRoom;
        club?: ClubView;
      };
      const card = firstCard(
        request.query,
        await stringsFor(...request.acceptsLanguages()),
        room,
        club,
      );
      response.set("Cache-Control", "no-cache").vary("Accept-Language").type("html");
      const top = withSite(withPreview(head, siteOf(request, config), preview), request, config);
      response.send(
        [club ? withMeta(top, CLUB_TAG, JSON.stringify(club)) : top, card, foot].join(""),
      );
    }),
    staticCompressed(folder, {
      enableBrotli: true,
      orderPreference: ["br"],
      serveStatic: {
        redirect: false,
        setHeaders(response, path) {
          const hashed = basename(dirname(path)) === "assets";
          response.setHeader("Cache-Control", hashed ? FOR_GOOD : "no-cache");
        },
      },
    }),
  );
  return Object.assign(router, { build: buildOf(page) });
}

/** The page for someone who mistyped the address. The link is relative, since a proxy may add a path. */
export const lostPage: RequestHandler = (request, response, next) => {
  if (request.accepts(["json", "html"]) !== "html") return next();
  const home = "../".repeat(request.path.split("/").length - 2) || "./";
  response.status(404).send(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark">
<title>Hogline</title>
<h1>Wide of the sheet</h1>
<p>There is nothing at this address. Check the link, or <a href="${home}">start a match</a>.</p>`);
};
