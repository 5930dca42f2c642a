import assert from "node:assert/strict";
import { stringify } from "csv-stringify/sync";
import * as fc from "fast-check";
import { SEEDED } from "../../shared/test/support/matches.ts";
import { readList } from "../bonspiel/team-list.ts";

const namesIn = (text) => readList(text).names;

describe("a pasted list of teams", () => {
  const NAMES = ["Otters", "Zoë’s Rink", "4 Seasons"];
  for (const [kind, text] of Object.entries({
    "plain lines": "Otters\nZoë’s Rink\n4 Seasons",
    "Windows lines, with a byte order mark and blanks":
      "\ufeffOtters\r\n\r\n  Zoë’s\u00a0Rink \r\n4 Seasons\r\n\r\n",
    "old Mac lines": "Otters\rZoë’s Rink\r4 Seasons\r",
    numbers: "1. Otters\n2) Zoë’s Rink\n\n(3) 4 Seasons",
    "numbers with no space": "1.Otters\n2.Zoë’s Rink\n10. 4 Seasons",
    "bare numbers": "1 Otters\n2 Zoë’s Rink\n3 4 Seasons",
    "numbers and dashes": "1 - Otters\n2 – Zoë’s Rink\n#3 4 Seasons",
    bullets: "• Otters\n- Zoë’s Rink\n* 4 Seasons",
    "a word processor's list": "1.\tOtters\n2.\tZoë’s Rink\n3.\t4 Seasons",
    "a column with its heading": 'Team name\nOtters\n"Zoë’s Rink"\n4 Seasons\n',
    "several columns": "#\tÉquipe\tSkip\n1\tOtters\tAnn\n2\tZoë’s Rink\tZoë\n3\t4 Seasons\t\n\t\t",
    "a numbered table": "No.\tTeam\n1\tOtters\n2\tZoë’s Rink\n3\t4 Seasons",
    "a form's answers":
      "Timestamp\tName\tTeam name\n2026-01-09 19:02\tAnn\tOtters\n2026-01-09 19:04\t\tZoë’s Rink\n2026-01-10 8:15\tBob\t4 Seasons",
    "a row": "Otters\tZoë’s Rink\t4 Seasons\r\n",
    "a row with commas": "Otters, Zoë’s Rink, 4 Seasons",
    "teams across, with headings down the side":
      "Team\tOtters\tZoë’s Rink\t4 Seasons\nSkip\tone\ttwo\tthree",
    "a numbered list with a title": "Friday night\n1. Otters\n2. Zoë’s Rink\n3. 4 Seasons",
    "a message": "So far we have:\nOtters\nZoë’s Rink\n4 Seasons",
    "a row for each player":
      "Player,Team\none,Otters\ntwo,Otters\nthree,Zoë’s Rink\nfour,4 Seasons\nfive,Otters",
    "a word processor's bullets": "\uf0b7\tOtters\n●\tZoë’s Rink\no\t4 Seasons",
    "letters and tabs": "a.\tOtters\nb.\tZoë’s Rink\nc.\t4 Seasons",
    letters: "a) Otters\nb) Zoë’s Rink\nc) 4 Seasons",
    "tight dashes": "-Otters\n-Zoë’s Rink\n-4 Seasons",
    "boxes, and commas at the ends": "☐ Otters,\n● Zoë’s Rink,\n4 Seasons",
    "a sentence": "Teams: Otters, Zoë’s Rink, 4 Seasons",
    "a form's question":
      "Timestamp,Your name,What is your team called?\n1/2/2027 10:00,one,Otters\n1/2/2027 10:01,two,Zoë’s Rink\n1/2/2027 10:02,three,4 Seasons",
    "a form's optional field":
      "Name,Team name (optional)\none,Otters\ntwo,Zoë’s Rink\nthree,4 Seasons",
    "ticked boxes": "TRUE\tOtters\nFALSE\tZoë’s Rink\nTRUE\t4 Seasons",
    "a column under a title": "Entries 2027\n\nOtters\nZoë’s Rink\n4 Seasons\nTotal: 3 teams",
    "a column under a title and a heading": "Friday\nTeams (3)\nOtters\nZoë’s Rink\n4 Seasons",
    "pages of a table":
      "Bonspiel\tJan 9\n\nTeam\tSkip\nOtters\tone\nZoë’s Rink\ttwo\nTeam\tSkip\n4 Seasons\tthree\nTotal paid\t60",
    "pools side by side": "Pool A\tPool B\nOtters\tZoë’s Rink\n4 Seasons\t",
    "pools one under another": "Pool A:\n1. Otters\n2. Zoë’s Rink\n\nPool B:\n1. 4 Seasons",
    "merged cells": "Team\tPlayer\nOtters\tone\n\ttwo\nZoë’s Rink\tthree\n4 Seasons\tfour",
    Markdown: "| # | Team |\n|---|:---|\n| 1 | Otters |\n| 2 | Zoë’s Rink |\n| 3 | 4 Seasons |",
    "columns lined up with spaces":
      "Team        Skip\nOtters      one\nZoë’s Rink  two\n4 Seasons   three",
    "a file that names its separator": "sep=;\r\nOtters;one\r\nZoë’s Rink;two\r\n4 Seasons;\r\n",
  }))
    it(`is read from ${kind}`, () => assert.deepEqual(namesIn(text), NAMES));

  for (const text of [
    'Team\tPlayers\nOtters\t"one\ntwo"\nOwls\t"three\nfour"',
    "Team,Skip\nOtters,one\nOwls,two",
    "Entries 2027\n\nTeam\tPaid\nOtters\t20\nOwls\t20\nTotal\t40",
    "Rink\nOtters\nOwls",
  ])
    it(`finds two teams in ${JSON.stringify(text)}`, () =>
      assert.deepEqual(namesIn(text), ["Otters", "Owls"]));

  it("gives the same teams however a spreadsheet has saved the table", () => {
    const teams = ["Otters", "Stones, Bones", 'The "Rocks"', "Zoë; Co", "4 Seasons"];
    const manner = fc.record({
      delimiter: fc.constantFrom("\t", ",", ";", "|"),
      record_delimiter: fc.constantFrom("unix", "windows", "mac"),
      bom: fc.boolean(),
      quoted: fc.boolean(),
    });
    const parts = fc.record({
      heading: fc.constantFrom(
        "Team",
        "TEAM NAME",
        "Équipe",
        "Nom de l’équipe",
        "Rink",
        "Team’s name *",
      ),
      title: fc.boolean(),
      total: fc.boolean(),
      columns: fc.shuffledSubarray(["#", "Players", "Paid", "E-mail", "Name"]),
      at: fc.nat(5),
    });
    fc.assert(
      fc.property(manner, parts, (options, { heading, title, total, columns, at }) => {
        const all = columns.toSpliced(at, 0, heading);
        const cells = (name, row) => ({
          "#": row + 1,
          Players: "one,\ntwo",
          Paid: "20,50",
          "E-mail": "one@example.org",
          Name: `Skip ${row}`,
          [heading]: name,
        });
        const line = (first) => all.map((_, column) => (column ? "" : first));
        const rows = [
          ...(title ? [line("Entries 2027"), line("")] : []),
          all,
          ...teams.map((name, row) => all.map((column) => cells(name, row)[column])),
          ...(total ? [line("Total")] : []),
        ];
        assert.deepEqual(namesIn(stringify(rows, { ...options, quoted_match: /\n/ })), teams);
      }),
      { ...SEEDED, numRuns: 400 },
    );
  });

  it("offers the other columns, and says what it has left out", () => {
    const text = "Entries\n\nClub,Team\nNorth,Otters\nSouth,Owls\nTotal,2";
    assert.deepEqual(readList(text, 0), {
      names: ["North", "South"],
      leftOut: ["Entries", "Club", "Total"],
      columns: ["Club", "Team"],
      column: 0,
    });
    assert.equal(readList(text).column, 1);
  });

  it("keeps a name that comes twice, for that to be named, unless there is a row for each player", () => {
    assert.deepEqual(namesIn("Team\tSkip\nSmith\tone\nSmith\ttwo"), ["Smith", "Smith"]);
    assert.deepEqual(namesIn("Otters  A\nOtters  B"), ["Otters A", "Otters B"]);
  });

  it("takes every cell of a row, and of a list that runs on", () => {
    assert.deepEqual(namesIn("Otters\tOwls\tSecond"), ["Otters", "Owls", "Second"]);
    assert.deepEqual(namesIn("A, B, C,\nD, E, F"), [..."ABCDEF"]);
  });

  it("refuses more lines than any event has", () =>
    assert.throws(() => readList("a\n".repeat(20_000)), /1100 lines at most/));

  it("leaves alone what only looks like a marker", () => {
    const names = [
      "2.5 Men",
      "3:16 Crew",
      "007",
      "-40 Below",
      "=1+1",
      'The "Rocks"',
      "Smith, J.",
      "李雷",
    ];
    assert.deepEqual(namesIn(names.join("\n")), names);
    for (const typed of [
      "Stones, Bones\nOwls",
      "Otters\nLead, Follow\nBears",
      "Skip, Hop and Jump\nOwls",
      "Rock; Roll",
      "Otters (Ann,Bob)\nOwls (Cy,Di)",
      "Smith, J.\nJones, K.",
      "Stones, Bones",
      '"Otters\nOwls',
      "The Rink\nTotal Eclipse",
    ])
      assert.deepEqual(namesIn(typed), typed.split("\n"));
    assert.deepEqual(namesIn('"The ""Rocks"""\nTeam'), ['The "Rocks"', "Team"]);
  });
});
