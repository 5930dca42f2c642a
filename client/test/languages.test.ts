import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { claim, joinAs, PASSWORD, post, ratedMatch } from "../../server/test/support/accounts.ts";
import { freshCode } from "../../server/test/support/players.ts";
import { useServer } from "../../server/test/support/rooms.ts";
import { StoreUnavailable } from "../../shared/engine/storage.ts";
import { layoutFault } from "../../shared/match/position.ts";
import { RULE_SETS } from "../../shared/match/rule-sets.ts";
import { Refused, sentenceFor } from "../../shared/problems.ts";
import { UnreadableRecord } from "../../shared/record/reader.ts";
import en from "./support/english.ts";
import fr from "../../shared/strings/languages/fr.ts";
import { numbersIn } from "../../shared/strings/numbers.ts";
import { explain } from "../strings/text.ts";

const inFrench = (problem) => sentenceFor(problem, fr.problems);
const untranslated = (answers) =>
  answers.filter(
    ({ problem }) => !(problem.code in fr.problems) || inFrench(problem) === sentenceFor(problem),
  );
const sit = (player, seat) => player.refusalOf("sit", { seat });
const at = (x) => ({ x, y: 0 });

describe("the server's problems in French", () => {
  const server = useServer();

  it("cover what can go wrong with an account or a link", async () => {
    const { url } = server;
    const { name } = await claim(url);
    const guesses = Array.from({ length: 11 }, () =>
      post(url, "sign-in", { name, password: "wrong guess" }),
    );
    const answers = await Promise.all([
      ...[name, "Computer", "x".repeat(25)].map((taken) => claim(url, taken)),
      post(url, "claim", { name: "Zoë", password: "short" }),
      server.json("api/player?name=Nobody"),
      server.json("api/matches/gone"),
      Promise.all(guesses).then((all) => all.find(({ status }) => status === 429)),
    ]);
    assert.deepEqual(untranslated(answers), []);
    assert.equal(inFrench(answers[3].problem), "Un mot de passe a de 8 à 200 caractères.");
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
    const kept = await post(url, "delete", { name: ann.name, password: PASSWORD });
    assert.deepEqual(untranslated([kept, ...refusals]), []);
    assert.equal(inFrench(held.problem), `Vous avez déjà une partie classée, salle ${code}.`);
  });

  it("cover outages, unreadable records and impossible positions", () => {
    const errors = [
      new StoreUnavailable(),
      new Refused({ code: "clusterDown" }),
      ...["recordDamaged", "recordNewer"].map((code) => new UnreadableRecord("version 9", code)),
    ];
    const faults = [[at(9)], [at(0), at(0.1)]].map((stones) =>
      layoutFault(RULE_SETS.world, stones),
    );
    assert.deepEqual(untranslated([...errors, ...faults.map((problem) => ({ problem }))]), []);
  });

  it("are each named somewhere in the source", () => {
    const source = ["server", "shared"]
      .flatMap((folder) =>
        readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
      )
      .filter((path) => path.endsWith(".ts") && !path.includes("test"))
      .map((path) => readFileSync(path, "utf8"))
      .join("");
    assert.deepEqual(
      Object.keys(fr.problems).filter((code) => !source.includes(`"${code}"`)),
      [],
    );
  });

  it("ask for a reload when the page does not know one", () =>
    assert.match(explain({ code: "melted" }), /Reload|Rechargez/));
});

const shapeOf = (group) =>
  Object.entries(group)
    .flatMap(([key, value]) =>
      value.constructor === Object ? shapeOf(value).map((path) => `${key}.${path}`) : key,
    )
    .toSorted();

const written = ({ settings, measure }) => [
  ...[0, 1, 2].map(settings.ends),
  measure.distance(0.1234),
];

describe("a language", () => {
  const folder = new URL("../../shared/strings/languages/", import.meta.url);

  for (const file of readdirSync(folder).filter((each) => each !== "en.ts")) {
    it(`in ${file} is named by its tag, and has the words that English has`, async () => {
      const { default: strings } = await import(new URL(file, folder));
      assert.equal(`${strings.language}.ts`, file);
      assert.match(readFileSync(new URL(file, folder), "utf8"), /satisfies Strings & PageStrings;/);
      assert.deepEqual(shapeOf({ ...strings, problems: {} }), shapeOf({ ...en, problems: {} }));
    });
  }

  it("keeps a French mark on the line of its word", () => {
    const sentences = [fr.connection.badCode("x"), fr.hud.spokenTeam("Rocs", 1, 2, true)];
    const fixed = JSON.stringify(fr).match(/"(?:[^"\\]|\\.)*"/g);
    assert.deepEqual(
      [...sentences, ...fixed].filter((words) => / [:;?!»]|« /.test(words)),
      [],
    );
  });

  it("does not add a mark to a name that ends in one", () => {
    assert.deepEqual(["Rocks", "Rocks!"].map(en.event.invited), [
      "You are invited to play for Rocks.",
      "You are invited to play for Rocks!",
    ]);
  });

  it("writes plurals and numbers in its own way", () => {
    assert.deepEqual(written(en), ["0 ends", "1 end", "2 ends", "12.3 cm"]);
    assert.deepEqual(written(fr), ["0 manche", "1 manche", "2 manches", "12,3 cm"]);
    const { count } = numbersIn("pl");
    const stones = (n) => count(n, "kamień", { few: "kamienie", many: "kamieni" });
    assert.deepEqual([1, 2, 5].map(stones), ["1 kamień", "2 kamienie", "5 kamieni"]);
  });
});
