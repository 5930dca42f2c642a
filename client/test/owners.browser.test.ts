import assert from "node:assert/strict";
import { AWAY, freshCode, join, secret } from "../../server/test/support/players.ts";
import { assertAccessible } from "./support/accessible.ts";
import { useBrowser } from "./support/browsers.ts";
import { holding } from "./support/phone.ts";
import { until } from "./support/wait.ts";

const SETTINGS = { position: { hammer: 2, thrown: 0, stones: [] } };
const SMALL = { width: 320, height: 568 };

describe("a room with an owner", () => {
  const world = useBrowser();
  const phoneOf = (name, path, options) => world.open(path, { ...holding({ name }), ...options });

  it("lets the owner remove a stranger, who is told, and let in a friend who asks with one tap", async () => {
    const code = freshCode();
    const ann = await phoneOf("Ann", `?room=${code}&seat=team1`, SMALL);
    await ann.button("Both teams").waitFor();
    const eve = await phoneOf("Eve", `?room=${code}&seat=team2`);
    await eve.button("Invite a friend").waitFor();
    await ann.menu("More");
    await ann.button("People").waitFor();
    await assertAccessible(ann, "the menu");
    await ann.tap("People");
    await ann.button("Remove Eve").waitFor();
    await assertAccessible(ann, "the people");
    await ann.tap("Remove Eve");
    await assertAccessible(ann, "removing");
    await ann.tap("Remove");
    await eve.sees("has taken you out of the match");
    await ann.button("Undo the removal of Eve").waitFor();
    await ann.tap("Close");

    const bob = await phoneOf("Bob", `?room=${code}`, { ...SMALL, locale: "fr" });
    await bob.sees("pour demander une place à Ann");
    await assertAccessible(bob, "being kept out");
    await bob.tap("Équipe 2");
    await bob.sees("Demande envoyée");
    await ann.sees("Bob asks to play for Team 2.");
    await assertAccessible(ann, "a request");
    await ann.tap("Allow");
    await bob.sees("Vous avez votre place.");
  });

  it("has a latecomer ask before conceding, and then says who did", async () => {
    const code = freshCode();
    const ann = await join(world.server.url, {
      code,
      device: secret("ann"),
      seat: "team1",
      settings: SETTINGS,
    });
    await ann.play(AWAY);
    const cy = await phoneOf("Cy", `?room=${code}&seat=team1`);
    async function concede() {
      for (const button of ["Menu", "Concede", "Team 1 concedes"]) await cy.tap(button);
    }
    await until(() =>
      [...ann.state.players.values()].some(({ name, seat }) => name === "Cy" && seat === "team1"),
    );
    await concede();
    await cy.sees("an earlier player has to agree");
    await assertAccessible(cy, "needing agreement");
    await cy.tap("Ask them");
    ann.room.send("allow", { player: (await until(() => ann.state.requests[0])).player });
    await cy.sees("Agreed.");
    assert.equal(ann.state.phase, "aiming");
    await concede();
    await cy.sees("Team 1 conceded. It was Cy’s decision.");
  });
});
