import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { buildOf } from "../../../shared/protocol/pages.ts";

/** A copy of the built game that passes for a later one: another build, in which every script has another name. */
export function nextBuild() {
  const root = mkdtempSync(join(tmpdir(), "hogline-next-"));
  cpSync("dist", join(root, "dist"), {
    recursive: true,
    filter: (path) => !/\.(gz|br)$/.test(path),
  });
  cpSync("package.json", join(root, "package.json"));
  symlinkSync(resolve("node_modules"), join(root, "node_modules"));

  const client = join(root, "dist/client");
  const was = buildOf(readFileSync(join(client, "index.html"), "utf8"));
  const scripts = readdirSync(join(client, "assets")).filter((name) => name.endsWith(".js"));
  const names = new RegExp(scripts.map((name) => name.replace(".", "\\.")).join("|"), "g");
  for (const file of ["index.html", "offline.js", ...scripts.map((name) => `assets/${name}`)]) {
    const path = join(client, file);
    const text = readFileSync(path, "utf8");
    writeFileSync(path, text.replaceAll(names, (name) => `next-${name}`).replaceAll(was, "next"));
  }
  for (const name of scripts)
    renameSync(join(client, "assets", name), join(client, "assets", `next-${name}`));
  return {
    main: join(root, "dist/server/main.js"),
    remove: () => rmSync(root, { recursive: true }),
  };
}
