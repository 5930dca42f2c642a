import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { ClusterUnavailable } from "../../server/colyseus/driver.ts";
import { StoreUnavailable } from "../../server/store/database.ts";
import { claim, joinAs, PASSWORD, post, ratedMatch } from "../../server/test/support/accounts.ts";
import { freshCode } from "../../server/test/support/players.ts";
import { useServer } from "../../server/test/support/rooms.ts";
import { layoutFault } from "../../shared/match/position.ts";
import { RULE_SETS } from "../../shared/match/rule-sets.ts";
import { UnreadableRecord } from "../../shared/record/reader.ts";
import { inFrench, PHRASEBOOK } from "../strings/fr-server.ts";
import { fr } from "../strings/fr.ts";

const untranslated = (sentences) => sentences.filter((sentence) => !inFrench(sentence));
const sit = (player, seat) => player.refusalOf("sit", { seat });
const at = (x) => ({ x, y: 0 });

describe("the server's sentences in French", () => {
  const server = useServer();

  it("cover what can go wrong with an account or a link", async () => {
    const { url } = server;
    const { name } = await claim(url);
    const guesses = Array.from({ length: 11 }, () =>
      post(url, "sign-in", { name: "Nobody", password: PASSWORD }),
    );
    const answers = await Promise.all([
      ...[name, "Computer", "x".repeat(25)].map((taken) => claim(url, taken)),
      post(url, "claim", { name: "Zoë", password: "short" }),
      server.json("api/player?name=Nobody"),
      server.json("api/matches/gone"),
      Promise.all(guesses).then((all) => all.find(({ status }) => status === 429)),
    ]);
    assert.deepEqual(untranslated(answers.map(({ error }) => error)), []);
    assert.equal(inFrench(answers[3].error), "Un mot de passe a de 8 à 200 caractères.");
  });

  it("say why a rated seat is refused, and in which room a player is held", async () => {
    const { url } = server;
    const { ann, code, one } = await ratedMatch(url);
    const other = { code: freshCode(), settings: { rated: true } };
    await joinAs(url, await claim(url), { ...other, seat: "team2" });
    const held = await sit(await joinAs(url, ann, other), "team1");
    const refusals = [
      await sit(one, "watch"),
      await sit(await server.join(other), "team1"),
      await sit(await joinAs(url, await claim(url), other), "team2"),
    ];
    const { error } = await post(url, "delete", { name: ann.name, password: PASSWORD });
    assert.deepEqual(untranslated([error, ...refusals.map(({ message }) => message)]), []);
    assert.equal(
      fr.connection.refusal(held.reason, held.message, false),
      `Vous avez déjà une partie classée, salle ${code}.`,
    );
  });

  it("cover outages, unreadable records and impossible positions", () => {
    const errors = [
      new StoreUnavailable(),
      new ClusterUnavailable(),
      ...["damaged", "newer"].map((fault) => new UnreadableRecord(fault, "version 9")),
    ];
    const faults = [[at(9)], [at(0), at(0.1)]].map((stones) =>
      layoutFault(RULE_SETS.world, stones),
    );
    assert.deepEqual(untranslated([...errors.map(({ message }) => message), ...faults]), []);
  });

  it("each begin as a sentence in the source does", () => {
    const source = ["server", "shared"]
      .flatMap((folder) =>
        readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
      )
      .filter((path) => path.endsWith(".ts") && !path.includes("test"))
      .map((path) => readFileSync(path, "utf8"))
      .join("");
    // What there are too many of is filled in.
    const openings = PHRASEBOOK.map(
      ([english]) => /^\^(Too many|[\w ',]+)/.exec(english.source)[1],
    );
    assert.deepEqual(
      openings.filter((opening) => !source.includes(opening)),
      [],
    );
  });

  it("leave any other as it is", () => {
    assert.equal(fr.connection.fromServer("The ice has melted."), "The ice has melted.");
  });
});
