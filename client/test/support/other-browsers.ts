import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { launch } from "puppeteer-core";
import { By, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findProgram, freePort, need, tempFolder } from "../../../server/test/support/programs.ts";
import { until } from "../../../server/test/support/wait.ts";

// Playwright drives only its own builds of these browsers, so each has another driver here.
// Both functions give `atEnd` what undoes each step at once, in case a later step fails.

/** Browsers write caches and settings to the home folder, whatever their profile is. */
function freshHome() {
  const home = tempFolder();
  const { PATH } = process.env;
  return { PATH, HOME: home, TMPDIR: home, XDG_RUNTIME_DIR: home, LANG: "C.UTF-8" };
}

export async function startFirefox(context, atEnd) {
  const executablePath = findProgram("firefox-esr") ?? need(context, "firefox");
  // No one setting stops all of Firefox's own requests. Only loopback goes around a proxy.
  const deadEnd = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(deadEnd, "listening");
  atEnd(() => deadEnd.close());
  const env = freshHome();
  const browser = await launch({
    browser: "firefox",
    executablePath,
    env,
    userDataDir: join(env.HOME, "profile"),
    defaultViewport: { width: 390, height: 664 },
    extraPrefsFirefox: {
      "network.proxy.type": 1,
      "network.proxy.socks": "127.0.0.1",
      "network.proxy.socks_port": deadEnd.address().port,
      "network.proxy.allow_bypass": false,
      "network.proxy.failover_direct": false,
      "network.dns.disabled": true,
    },
  });
  atEnd(() => browser.close());

  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (xpath) => page.click(`xpath/${xpath}`),
  };
}

export async function startWebKit(context, atEnd) {
  const [program, xvfb] = ["WebKitWebDriver", "xvfb-run", "xauth"].map((name) =>
    need(context, name),
  );
  const port = await freePort();
  // A group of its own, because xvfb-run passes no signal on to what it started.
  const child = spawn(xvfb, ["-a", program, "--host=127.0.0.1", `--port=${port}`], {
    env: freshHome(),
    detached: true,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const closed = once(child, "close");
  const stop = () => child.stdout.closed || process.kill(-child.pid);
  process.on("exit", stop);
  atEnd(() => (process.off("exit", stop), stop(), closed));

  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (chunk) => (output += chunk));

  const url = `http://127.0.0.1:${port}`;
  await until(() => {
    if (child.exitCode !== null) throw new Error(`WebKit's driver stopped: ${output}`);
    return fetch(`${url}/status`).catch(() => false);
  }, "WebKit's driver");
  const driver = WebDriver.createSession(new Executor(new HttpClient(url)), {
    "webkitgtk:browserOptions": {
      args: ["--automation", "--enable-dns-prefetching=false"],
    },
  });
  await driver.getSession();
  // Its toolbar lets the window be no narrower.
  await driver.manage().window().setRect({ width: 447, height: 740 });
  return {
    open: (address) => driver.get(address),
    reload: () => driver.navigate().refresh(),
    evaluate: (expression) => driver.executeScript(`return ${expression}`),
    click: (xpath) => driver.findElement(By.xpath(xpath)).click(),
  };
}
