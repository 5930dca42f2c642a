import assert from "node:assert/strict";
import { isOwnMachine } from "../../shared/protocol/pages.ts";
import { readConfig } from "../process/config.ts";
import { networkSites } from "../process/site.ts";
import { subjectFor } from "../push/services.ts";
import { makeEvent } from "./support/events.ts";
import { useServers } from "./support/rooms.ts";

const on = (address, internal = false) => [{ address, family: "IPv4", internal }];

const read = (PUBLIC_URL) => readConfig({ PUBLIC_URL }).publicUrl;

describe("the address in a link", () => {
  const start = useServers({ PAGES: true });

  it("is PUBLIC_URL in the page, its preview and an event's results", async () => {
    const server = await start({ PUBLIC_URL: "https://club.example.org/curling" });
    const page = await (await server.get("")).text();
    assert.match(
      page,
      /<meta name="public-url" content="https:\/\/club\.example\.org\/curling\/">/,
    );
    assert.match(page, /content="https:\/\/club\.example\.org\/curling\/preview\.png"/);
    const event = await makeEvent(server.url, { teams: 2 });
    await event.start();
    assert.match(
      await (await event.get("/results.csv")).text(),
      /https:\/\/club\.example\.org\/curling\/\?replay=/,
    );
  });

  it("is read as a host would type it, or refused with its cause", () => {
    for (const typed of [
      "club.example.org",
      " HTTPS://Club.example.org ",
      "https://club.example.org:443//",
    ])
      assert.equal(read(typed), "https://club.example.org/", typed);
    assert.equal(read("http://192.0.2.7:2567"), "http://192.0.2.7:2567/");
    for (const typed of [
      "ftp://club.example.org",
      "https://club.example.org/?room=A",
      "https://a:b@club.example.org",
      "the club",
    ])
      assert.throws(() => read(typed), /PUBLIC_URL must be the site's address/, typed);
  });

  it("is otherwise the network's, and never one that no phone can reach", () => {
    const interfaces = {
      lo: on("127.0.0.1", true),
      docker0: on("172.17.0.1"),
      tailscale0: on("198.51.100.4"),
      eth1: on("169.254.3.3"),
      wlan0: on("192.0.2.7"),
    };
    const sites = (address) => networkSites({ address, port: 2567 }, interfaces);
    assert.deepEqual(sites("::"), ["http://192.0.2.7:2567/", "http://198.51.100.4:2567/"]);
    assert.deepEqual(sites("127.0.0.1"), []);
    assert.deepEqual(
      [
        "localhost",
        "app.localhost",
        "127.0.0.1",
        "[::1]",
        "0.0.0.0",
        "localhost.example.org",
        "192.0.2.7",
      ].map(isOwnMachine),
      [true, true, true, true, true, false, false],
    );
  });

  it("is a push's subject only if it has a public name", () => {
    assert.equal(
      subjectFor(undefined, "https://club.example.org:8443/curling/"),
      "https://club.example.org",
    );
    for (const site of [
      "https://192.0.2.7",
      "https://[2001:db8::1]",
      "https://pi.local",
      "https://localhost",
      "https://hogline.invalid",
      "https://pi.home.arpa",
      "null",
    ]) {
      assert.equal(subjectFor(site), "mailto:hogline@example.com", site);
      assert.equal(subjectFor(site, "https://club.example.org"), "https://club.example.org", site);
    }
  });
});
