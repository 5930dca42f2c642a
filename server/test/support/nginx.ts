import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { freePort, need, tempFolder } from "./programs.ts";
import { until } from "./wait.ts";

/** Runs nginx on loopback with the very set-up that a doc page gives, but on the tests' ports. */
export async function startNginx(context, page, ports) {
  const program = need(context, "nginx", ["/usr/sbin"]);
  const [folder, port] = [tempFolder(), ports[80] ?? (await freePort())];
  const doc = readFileSync(new URL(`../../../docs/${page}`, import.meta.url), "utf8");
  const setUp = /```nginx\r?\n(.*?)```/s
    .exec(doc)[1]
    .replace("listen 80;", `listen 127.0.0.1:${port};`)
    .replaceAll(/(?<=127\.0\.0\.1:)25\d\d\b/g, (usual) => ports[usual]);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${folder}/${kind};`,
  );
  writeFileSync(
    `${folder}/nginx.conf`,
    `daemon off; master_process off; pid ${folder}/pid; events {}
     http { access_log off; ${temporary.join(" ")} ${setUp} }`,
  );
  const child = spawn(program, ["-e", `${folder}/error.log`, "-c", `${folder}/nginx.conf`], {
    stdio: "inherit",
  });
  const url = `http://127.0.0.1:${port}/`;
  await until(() => fetch(url).catch(() => false), "nginx to listen");
  return { url, stop: () => (child.kill(), once(child, "close")) };
}
