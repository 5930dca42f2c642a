/** The recipe that opens the hosting page, with the files that it writes under Debian's Caddy and systemd's checker. */
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { unit } from "../command/setup-files.ts";
import { BIN, runHogline, useHoglines } from "./support/process.ts";
import { freePort, need, tempFolder } from "./support/programs.ts";
import { until } from "./support/wait.ts";

const ROOT = join(import.meta.dirname, "../..");
const run = promisify(execFile);
const read = (...path) => readFileSync(join(...path), "utf8");

/** Plays one end to its result, and then asks for the host's page. */
const VISIT = `
  import { Client } from "@colyseus/sdk";
  const [site, password] = process.argv.slice(1);
  const room = await new Client(site).joinOrCreate("curling", { code: "OVER-TLS", settings: { ends: 1, stones: 4 } });
  room.send("sit", { seat: "both" });
  let thrown = -1;
  await new Promise((over) => room.onStateChange(({ phase, shot }) => {
    if (phase === "over") over();
    else if (phase === "aiming" && shot > thrown)
      room.send("throw", { shot: (thrown = shot), broom: { x: shot === 7 ? -1.3 : 2, y: 0 }, weight: shot === 7 ? "7" : "peel", curl: "cw" });
  }));
  const answer = await fetch(site + "api/host", { headers: { Authorization: "Bearer " + password } });
  const { warnings, playing } = await answer.json();
  console.log(JSON.stringify([room.connection.transport.ws.url.slice(0, 4), room.state.winner > 0, warnings, playing.people]));
  process.exit();`;

async function setUp(domain) {
  const out = join(tempFolder(), "out");
  await runHogline({}, [BIN, "setup", "--domain", domain, "--out", out]).exited;
  return (
    existsSync(out) && [readdirSync(out).length, /^\S+(?= \{)/m.exec(read(out, "Caddyfile"))[0]]
  );
}

describe("setting up a club's server", () => {
  const start = useHoglines();
  const folder = tempFolder();
  const etc = join(folder, "etc");
  let port, said;

  /** Runs the recipe's `hogline` and `sh` lines, with `/etc` in a folder and a `systemctl` that only takes notes. */
  async function followRecipe() {
    const lines = /```sh\r?\n(.*?)```/s
      .exec(read(ROOT, "docs/hosting.md"))[1]
      .trim()
      .split(/\r?\n/);
    assert.ok(lines.length <= 5);
    const own = lines.filter((line) => !/^sudo (apt|npm) /.test(line));
    const script = own
      .join("\n")
      .replaceAll("sudo ", "")
      .replace("curling.example.org", "localhost");
    const env = { PATH: `${folder}/bin:${process.env.PATH}`, DESTDIR: folder, PORT: port };
    return (await run("sh", ["-ec", script], { cwd: folder, env })).stdout;
  }

  before(async function () {
    for (const program of ["caddy", "systemd-analyze"]) need(this, program);
    port = String(await freePort());
    for (const part of ["bin", "etc/caddy"]) mkdirSync(join(folder, part), { recursive: true });
    writeFileSync(
      join(folder, "bin/hogline"),
      `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"`,
      { mode: 0o755 },
    );
    writeFileSync(join(folder, "bin/systemctl"), `#!/bin/sh\necho "$@" >>"${folder}/systemctl"`, {
      mode: 0o755,
    });
    writeFileSync(join(folder, "bin/sleep"), "#!/bin/sh", { mode: 0o755 });
    writeFileSync(join(etc, "caddy/Caddyfile"), "# Another site.");
    said = await followRecipe();
  });

  it("installs a unit that systemd accepts and rates as safe, and keeps the password private", async () => {
    const service = join(etc, "systemd/system/hogline.service");
    assert.equal((await run("systemd-analyze", ["verify", service])).stderr, "");
    await run("systemd-analyze", ["security", "--offline=true", "--threshold=20", service]);
    assert.match(read(folder, "systemctl"), /enable hogline.*restart hogline.*restart caddy/s);
    assert.equal(statSync(join(etc, "hogline.env")).mode & 0o077, 0);
    assert.match(said, /Its password is (\w{5}-){3}\w{5}\n/);

    const inHome = unit({
      domain: "a.org",
      port: 1,
      node: "/home/al/100% node",
      main: "/home/al/node_modules/hogline/dist/server/main.js",
    });
    assert.deepEqual(inHome.match(/(?<=BindReadOnlyPaths=).*/g), [
      '"/home/al/100%% node"',
      '"/home/al/node_modules"',
    ]);
  });

  it("can be done again, and keeps the password and Caddy's other sites", async () => {
    assert.equal(await followRecipe(), said);
    assert.equal(read(etc, "caddy/Caddyfile"), "# Another site.\nimport hogline.caddy\n");
  });

  it("plays a match over wss through Caddy, and the host's page finds nothing wrong", async () => {
    const service = read(etc, "systemd/system/hogline.service");
    const [http, https] = [await freePort(), await freePort()];
    const settings =
      `${service.match(/(?<=^Environment=).*/gm).join("\n")}\n${read(etc, "hogline.env")}`.replace(
        "/var/lib/hogline",
        folder,
      );
    const env = Object.fromEntries(
      [...settings.matchAll(/^(\w+)=(.*)/gm)].map(([, name, value]) => [name, value]),
    );
    await start({ ...env, TIME_SCALE: "1000" }, [
      JSON.parse(/^ExecStart=".*?" (.*)/m.exec(service)[1]),
    ]);

    const options = [
      "admin off",
      "local_certs",
      "skip_install_trust",
      "default_bind 127.0.0.1",
      `http_port ${http}`,
      `https_port ${https}`,
    ];
    writeFileSync(
      join(folder, "Caddyfile"),
      `{\n${options.join("\n")}\n}\nimport ${etc}/caddy/Caddyfile\n`,
    );
    const caddy = spawn("caddy", ["run"], {
      cwd: folder,
      env: { PATH: process.env.PATH, HOME: folder },
    });
    let log = "";
    caddy.stderr.on("data", (chunk) => (log += chunk));
    try {
      await until(() => /certificate obtained/.test(log), "Caddy's certificate");
      const trust = {
        NODE_EXTRA_CA_CERTS: join(folder, ".local/share/caddy/pki/authorities/local/root.crt"),
      };
      const args = [
        "--input-type=module",
        "--eval",
        VISIT,
        `https://localhost:${https}/`,
        env.MONITOR_PASSWORD,
      ];
      const { stdout } = await run(process.execPath, args, {
        cwd: ROOT,
        env: trust,
        timeout: 30_000,
      });
      assert.deepEqual(JSON.parse(stdout), ["wss:", true, ["timeScale"], 1]);
    } finally {
      caddy.kill("SIGKILL");
      await once(caddy, "close");
    }
  });

  it("takes a pasted address, and refuses anything that is no name, writing nothing", async () => {
    const given = [
      " https://Curling.Québec.org/",
      "a.org {\nrespond hi }",
      "a.org/curling",
      "192.0.2.1",
    ];
    assert.deepEqual(await Promise.all(given.map(setUp)), [
      [4, "curling.xn--qubec-csa.org"],
      false,
      false,
      false,
    ]);
  });
});
