import assert from "node:assert/strict";
import { claim } from "../../server/test/support/accounts.ts";
import { makeEvent } from "../../server/test/support/events.ts";
import { AWAY, freshCode, join, secret } from "../../server/test/support/players.ts";
import { useHoglines } from "../../server/test/support/process.ts";
import { assertAccessible } from "./support/accessible.ts";
import { useBrowser } from "./support/browsers.ts";
import { holding, TELEVISION } from "./support/phone.ts";
import { scan } from "./support/qr.ts";
import { until } from "./support/wait.ts";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const copied = ({ page }) => page.evaluate(() => navigator.clipboard.readText());

const seats = ({ state }) =>
  [...state.players.values()]
    .filter(({ seat }) => seat !== "watch")
    .map(({ id, connected }) => `${id} ${connected}`);

describe("a link for someone else", () => {
  const world = useBrowser();
  const start = useHoglines();

  it("has PUBLIC_URL in an invitation, an event's code and the big screen", async () => {
    const site = "https://club.example.org/curling/";
    const { url } = await start({ PUBLIC_URL: site });
    const phone = await world.open(url, CLIPBOARD);
    await phone.tap("Invite a friend");
    await phone.sees("Send it to a friend");
    assert.deepEqual(
      [await copied(phone), await scan(phone)],
      Array(2).fill(`${site}?room=${phone.code}`),
    );

    const { id, key } = await makeEvent(url);
    assert.equal(
      await scan(await world.open(`${url}?event=${id}#key=${key}`)),
      `${site}?event=${id}`,
    );
    assert.equal(
      await scan(await world.open(`${url}?event=${id}&tv`, TELEVISION)),
      `${site}?event=${id}`,
    );
  });

  it("has the network's address on a page that was opened at localhost", async () => {
    const { port } = await start({
      NODE_OPTIONS: `--import=${new URL("../../server/test/support/network.mjs", import.meta.url)}`,
    });
    const phone = await world.open(`http://localhost:${port}/`, CLIPBOARD);
    await phone.tap("Invite a friend");
    await phone.sees("Send it to a friend");
    assert.equal(await copied(phone), `http://127.0.0.1:${port}/?room=${phone.code}`);
  });

  it("carries a device from Safari to the Home Screen, once, and that keeps its own seat too", async () => {
    const { url } = world.server;
    const [account, event, code, other] = [
      await claim(url),
      await makeEvent(url),
      freshCode(),
      freshCode(),
    ];
    const position = { hammer: 2, thrown: 0, stones: [] };
    const seated = await join(url, {
      code,
      device: secret("safari"),
      name: "Zoë",
      seat: "team1",
      settings: { position },
    });
    await seated.play(AWAY);
    seated.drop();
    const stored = holding({
      device: secret("safari"),
      token: account.token,
      visits: JSON.stringify([
        {
          code,
          matchId: seated.state.matchId,
          seat: "team1",
          playedAs: "team1",
          told: false,
          seenShot: 1,
        },
      ]),
      events: JSON.stringify([{ id: event.id, key: event.key, name: "Friday" }]),
    });
    const safari = await world.open(`?room=${code}`, {
      ...stored,
      script: "delete window.PushManager; navigator.standalone = false",
    });
    for (const button of ["Menu", "More", "Notifications", "Show me how", "Make a code"])
      await safari.tap(button);
    await safari.sees("Add to Home Screen");
    const [typed, link] = [
      await safari.page.locator(".carry-code").textContent(),
      await scan(safari),
    ];
    await assertAccessible(safari, "a code to carry");

    const watcher = await join(url, { code: other });
    const app = await world.open(`?room=${other}&seat=team2`, {
      script: "navigator.standalone = true",
    });
    await until(() => seats(watcher).join() === "2 true");
    await app.button("Both teams").waitFor();
    await app.page.goto(url);
    await app.sees("Have you played in the browser?");
    await assertAccessible(app, "the Home Screen");
    await app.tap("Bring my games");
    await app.page.getByLabel("Code").fill(typed.toLowerCase());
    await assertAccessible(app, "bringing");
    await app.tap("Bring my games");
    await app.sees("Your games are here.");
    await app.page.getByRole("button", { name: /^Friday/ }).tap();
    await app.button("Start").waitFor();
    await app.page.goto(`${url}?account`);
    await app.sees("Signed in on 2 devices.");
    await assertAccessible(app, "the account");
    for (const [room, expected] of [
      [await join(url, { code }), "1 true"],
      [watcher, "2 true"],
    ]) {
      await app.page.goto(`${url}?room=${room.state.code}`);
      await until(() => seats(room).join() === expected);
    }

    const thief = await world.open(link);
    await thief.tap("Bring my games");
    await thief.sees("has been used");

    await safari.sees("Your seats have been carried elsewhere with 1 code.");
    assert.equal(await safari.button("Cancel the code").count(), 0);
    await app.page.goto(`${url}?room=${code}`);
    const onlooker = await join(url, { code });
    await until(() => seats(onlooker).join() === "1 true");
    await safari.tap("Take them back");
    await safari.sees("Your seats have been taken back.");
    await app.sees("which has taken it back");
    await until(() => seats(onlooker).every((seat) => seat.endsWith("false")));
  });
});

describe("a link, where the server has no address but loopback", () => {
  const world = useBrowser({ env: { PUBLIC_URL: undefined } });

  it("is said to be of no use", async () => {
    const phone = await world.open("", CLIPBOARD);
    await phone.tap("Invite a friend");
    await phone.sees("or else PUBLIC_URL");
    await assertAccessible(phone, "no address");
    assert.deepEqual(
      [
        await phone.page.locator(".qr").count(),
        await phone.page.getByText("Send it to a friend").count(),
      ],
      [0, 0],
    );
  });

  it("has a preview at the address that was asked for, into which no text can be slipped", async () => {
    const { url } = world.server;
    const page = async (query, headers) => (await fetch(`${url}${query}`, { headers })).text();
    const html = await page("?room=k7m2qx", { "x-forwarded-prefix": "/curling" });
    assert.match(html, /"Come curling in room K7M2QX"/);
    assert.ok(html.includes(`"${url}curling/preview.png"`));
    assert.equal((await fetch(`${url}preview.png`)).headers.get("content-type"), "image/png");
    assert.doesNotMatch(
      await page("?room=%22%3E%3Cb%3E", { "x-forwarded-prefix": '"><b>' }),
      /<b>/,
    );
  });
});
