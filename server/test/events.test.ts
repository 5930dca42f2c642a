import assert from "node:assert/strict";
import { parse as parseCsv } from "csv-parse/sync";
import { DAY } from "../../shared/clock.ts";
import { readRecord } from "../../shared/test/support/records.ts";
import { expireEvents } from "../bonspiel/expiry.ts";
import { ALLOWANCES, HOSTED_ROOMS } from "../process/limits.ts";
import { PushStore } from "../push/store.ts";
import { expire, keepingFor } from "../store/expiry.ts";
import { useSqlite } from "./support/databases.ts";
import { concede, makeEvent, playTurn, post, SHORT } from "./support/events.ts";
import { AWAY, DRAW, secret } from "./support/players.ts";
import { postPush, startPushService } from "./support/push-service.ts";
import { useServer, useServers } from "./support/rooms.ts";
import { until } from "./support/wait.ts";

const CLOCKED = { ...SHORT, clock: 120 };

describe("an event", () => {
  let service;
  before(async () => (service = await startPushService()));
  after(() => service.close());
  const server = useServer(async () => ({
    DATABASE_URL: (await useSqlite().fresh()).url,
    PUSH_ORIGINS: service.origin,
  }));
  const make = (plan) => makeEvent(server.url, plan);

  /** Moves a game's room on, once that is open. */
  async function pass({ code }, seconds) {
    const room = await until(() => server.room(code));
    await room.wake();
    server.pass(code, seconds);
    room.hosted.update();
    return room;
  }

  /** Starts an event, each of whose teams has a phone that a notification of the first game reaches. */
  async function called(plan) {
    const event = await make({ settings: CLOCKED, ...plan });
    const phones = [];
    for (const team of Object.keys(event.passes)) {
      const { device, subscription } = phones[phones.push(service.browser()) - 1];
      await postPush(server.url, "subscribe", { device, subscription });
      await event.post(`/teams/${team}/join`, { device });
    }
    const [game] = await event.start();
    // A call waits so long for an open page to take its player to the game.
    server.jump(4);
    const calls = await until(() => {
      const posts = phones.flatMap((phone) => phone.posts);
      return posts.length === 2 && posts;
    });
    const room = await pass(game, 0);
    assert.equal(room.state.event.forfeitIn, undefined, "a service's taking it is not enough");
    for (const { receipt, tag } of calls) await postPush(server.url, "received", { receipt, tag });
    await until(() => room.state.event.forfeitIn);
    return { event, game };
  }

  describe("while teams enter", () => {
    it("has the settings of a plain link unless told otherwise, and shows no secret", async () => {
      const event = await make({
        name: " <b>Zoë’s</b> night ",
        settings: undefined,
        teams: ["Otters"],
      });
      await event.post("/teams/t1/join", { device: secret("ann"), player: "Ann" });
      const view = await event.view();
      assert.deepEqual(
        [view.name, view.phase, view.settings, view.games, view.winner, view.teams],
        [
          "<b>Zoë’s</b> night",
          "entry",
          { rules: "classic", ends: 10, pace: "brisk", delivery: "exact" },
          [],
          null,
          [{ id: "t1", name: "Otters", players: [{ id: "p2", name: "Ann" }] }],
        ],
      );
      assert.doesNotMatch(JSON.stringify(view), /seed|secret|device|pass|key/);
      assert.equal((await server.json(`api/events/${event.id.toLowerCase()}`)).id, event.id);
    });

    it("names the cause when a plan is wrong", async () => {
      const plan = { name: "Friday", format: "schenkel" };
      for (const [change, cause] of [
        [{ name: "  " }, /1 to 60 characters/],
        [{ name: "x".repeat(61) }, /1 to 60 characters/],
        [{ format: "swiss" }, /knockout, doubleKnockout, roundRobin, pools, schenkel/],
        [{ rounds: 11 }, /1 to 10/],
        [{ format: "knockout", playoff: "page" }, /not a knockout/],
        [{ settings: { clock: 5 } }, /10 to 120/],
        [{ settings: { rated: true } }, /no "rated"/],
        [{ settings: { rules: "doubles", stones: 4 } }, /Doubles always has 5/],
      ]) {
        const { status, error } = await post(server.url, "", { ...plan, ...change });
        assert.equal(status, 400);
        assert.match(error, cause);
      }
      for (const id of ["NOWHERE", "%00", "a"])
        assert.equal((await server.get(`api/events/${id}`)).status, 404);
    });

    it("takes a pasted list whole or not at all", async () => {
      const event = await make({ teams: ["Otters"] });
      for (const [text, cause] of [
        ["1. Seals\n2. otters", /already a team called “Otters”/],
        ["Seals\nLynx\nSEALS", /“Seals” is in the list twice/],
        ["Seals\nOtters, Magpies, Foxes, Herons", /“Otters, Magpies, Foxes, Herons” is too long/],
        ["\n \n", /Give the team a name/],
      ])
        assert.match((await event.post("/list", { text }, event.key)).error, cause);
      const { teams } = await event.organise("/list", { text: "1. Seals\r\n\r\n2. Lynx\r\n" });
      assert.deepEqual(
        teams.map(({ name }) => name),
        ["Otters", "Seals", "Lynx"],
      );
    });

    it("makes one team of a second tap, and of twenty people with the same idea", async () => {
      const event = await make({ teams: 0 });
      const own = { name: "Otters", device: secret("ann") };
      const [first, second] = await Promise.all([
        event.post("/teams", own),
        event.post("/teams", own),
      ]);
      assert.deepEqual([first.status, second], [200, first]);
      const rivals = await Promise.all(
        Array.from({ length: 20 }, () => event.post("/teams", { name: "Seals" })),
      );
      assert.deepEqual(rivals.map(({ status }) => status).toSorted(), [
        200,
        ...Array(19).fill(409),
      ]);
      assert.equal((await event.view()).teams.length, 2);
    });

    it("lets nobody but the organiser organise, not even with a team's pass or another event's key", async () => {
      const [event, other] = [await make(), await make()];
      const { version } = await event.view();
      for (const key of [undefined, event.passes.t1, other.key])
        for (const [path, body] of [
          ["/key"],
          ["/start"],
          ["/pause"],
          ["/list", { text: "A" }],
          ["/teams", { name: "Bot", computer: "club" }],
          ["/teams/t1", { name: "B" }],
          ["/teams/t1/remove"],
          ["/teams/t1/withdraw"],
          ["/players/p1", { team: null }],
          ["/games/g5", { winner: "t1" }],
          ["/games/g5/wait"],
        ])
          assert.equal((await event.post(path, body, key)).status, 401, path);
      assert.equal((await event.view()).version, version);
    });

    it("admits anyone to a team, and after the start only with its link, a pass or the key", async () => {
      const event = await make();
      const ticket = await event.post("/teams/t1/join");
      await event.start();
      for (const key of [undefined, event.passes.t2])
        assert.equal((await event.post("/teams/t1/join", {}, key)).status, 403);
      for (const key of [event.key, event.passes.t1, ticket.pass, ticket.link])
        assert.equal((await event.post("/teams/t1/join", { device: secret(key) }, key)).team, "t1");
      assert.equal((await event.organise("/teams/t1/join")).pass, event.passes.t1);
      assert.match((await event.post("/teams", { name: "Late" })).error, /has started/);
    });
  });

  describe("at a game", () => {
    it("seats each team's people, and lets everyone else only watch", async () => {
      const event = await make();
      const [game, other] = await event.start();
      const [one, two] = await event.seats(game);
      const mate = await event.seat(game, 0);
      assert.deepEqual([one.me.seat, two.me.seat, mate.me.seat], ["team1", "team2", "team1"]);
      const { teams } = await event.view();
      assert.deepEqual(
        one.state.teams.map(({ name }) => name),
        game.teams.map((id) => teams.find((team) => team.id === id).name),
      );
      assert.deepEqual(
        [one.state.matchId, one.state.event.id, one.state.settings.stones, one.state.locked],
        [game.matchId, event.id, 4, true],
      );

      const { code, matchId } = game;
      for (const given of [
        undefined,
        event.passes[other.teams[0]],
        `${game.teams[0]}-guess`,
        event.key,
      ]) {
        const late = await server.join({ code, pass: given, settings: { ends: 9 } });
        assert.equal(late.me.seat, "watch");
        for (const [type, message] of [
          ["sit", { seat: "team1" }],
          ["sit", { seat: "both" }],
          ["concede", { matchId, team: 1 }],
          ["throw", { shot: 0, ...DRAW }],
        ])
          assert.equal((await late.refusalOf(type, message)).reason, "notYourTurn", type);
      }
      assert.match((await one.refusalOf("sit", { seat: "team2" })).message, /reserved/);
      assert.match((await one.refusalOf("configure", { ends: 2 })).message, /event has set/);
    });

    it("knows a device that has come by a team's link when it comes back without", async () => {
      const event = await make();
      const [game] = await event.start();
      const seated = await event.seat(game, 0, { device: secret("ann") });
      const bare = await server.join({ code: game.code, device: secret("ann") });
      assert.deepEqual([seated.me.seat, bare.me.seat], ["team1", "team1"]);
    });

    it("follows the organiser, who moves a player and renames a team", async () => {
      const event = await make({ teams: 2 });
      const { player } = await event.post("/teams/t1/join", {
        device: secret("ann"),
        player: "Ann",
      });
      const [game] = await event.start();
      const seatOf = (team) => `team${game.teams.indexOf(team) + 1}`;
      const ann = await server.join({
        code: game.code,
        device: secret("ann"),
        pass: event.passes.t1,
      });
      assert.deepEqual([ann.me.name, ann.me.seat], ["Ann", seatOf("t1")]);

      await event.organise(`/players/${player}`, { team: "t2" });
      await event.organise("/teams/t2", { name: "李雷" });
      await until(
        () => ann.me.seat === seatOf("t2") && ann.state.teams.some(({ name }) => name === "李雷"),
      );
      assert.equal((await event.post("/ticket", { device: secret("ann") })).team, "t2");
    });

    it("plays to a champion, whose match is a record that reads back, with no rematch", async () => {
      const event = await make({ teams: 3 });
      const [semi] = await event.start();
      const players = await event.seats(semi);
      for (let stone = 0; stone < 9; stone++) await playTurn(players);
      const through = semi.teams[players[0].state.turnTeam - 1];
      await playTurn(players, DRAW);
      assert.equal((await event.over(semi)).winner, through);
      assert.match(
        (await players[0].refusalOf("rematch", { matchId: semi.matchId })).message,
        /no rematch/,
      );
      const record = readRecord(await server.json(`api/matches/${semi.matchId}`));
      assert.deepEqual([record.version, record.event], [3, { id: event.id, game: semi.id }]);

      const [final] = await event.open();
      concede(await event.seat(final, 0));
      await event.over(final);
      const { phase, winner, standings } = await event.view();
      assert.deepEqual(
        [phase, winner, standings[0].team, final.teams[1]],
        ["over", through, through, through],
      );
    });

    it("gives the higher seed first hammer in a playoff, whatever the setting", async () => {
      const event = await make({
        format: "schenkel",
        rounds: 1,
        playoff: "page",
        settings: { ...SHORT, firstHammer: "draw" },
      });
      const games = await event.start();
      assert.equal((await event.seat(games[0], 0)).state.end, 0);
      for (const { id, teams } of games) await event.organise(`/games/${id}`, { winner: teams[1] });
      const { standings } = await event.view();
      for (const [at, game] of (await event.open()).entries()) {
        const { state } = await event.seat(game, 0);
        assert.deepEqual([game.teams[0], state.hammer, state.end], [standings[2 * at].team, 1, 1]);
      }
    });

    it("is stopped by the organiser's result, which keeps what is on the board", async () => {
      const event = await make({ settings: { ends: 2, stones: 4 } });
      const [game] = await event.start();
      const players = await event.seats(game);
      const scorer = players[0].state.hammer - 1;
      for (let stone = 0; stone < 8; stone++) await playTurn(players, stone === 7 ? DRAW : AWAY);
      const winner = game.teams[1 - scorer];
      await event.organise(`/games/${game.id}`, { winner });
      await until(() => players[0].state.phase === "over");
      assert.deepEqual([players[0].state.finish, players[0].state.winner], ["awarded", 2 - scorer]);
      const points = [0, 0].with(scorer, 1);
      assert.deepEqual(await event.over(game), {
        ...game,
        winner,
        result: { how: "given", ends: points, points, unplayed: 1 },
      });
    });

    it("is called off by a correction until its first stone, and stands after that", async () => {
      const event = await make();
      const [semi, other] = await event.start();
      for (const { id, teams } of [semi, other])
        await event.organise(`/games/${id}`, { winner: teams[0] });
      const [first] = await event.open();
      const waiting = await event.seat(first, 0);
      const correct = (side, trial) =>
        event.organise(`/games/${semi.id}`, { winner: semi.teams[side], trial });

      assert.deepEqual([(await correct(1, true)).redrawn, await event.open()], [[first], [first]]);
      assert.deepEqual((await correct(1)).redrawn, [first]);
      await until(() => waiting.state.finish === "void");
      const [second] = await event.open();
      assert.deepEqual([second.teams[0], second.code === first.code], [semi.teams[1], false]);

      await playTurn(await event.seats(second));
      const { redrawn, stands } = await correct(0);
      assert.deepEqual([redrawn, stands, await event.open()], [[], [second], [second]]);
    });

    it("is lost by a team that is withdrawn", async () => {
      const event = await make({ teams: 2 });
      const [game] = await event.start();
      const rival = await event.seat(game, 1);
      assert.equal(
        (await event.organise(`/teams/${game.teams[0]}/withdraw`)).winner,
        game.teams[1],
      );
      await until(() => rival.state.winner === 2);
    });

    it("shows a screen the match without listing it, and tells the event's pages of a big moment", async () => {
      const event = await make({ teams: 2, settings: { ends: 2, stones: 4 } });
      const [game] = await event.start();
      const players = await event.seats(game);
      const screen = await server.colyseus.sdk.joinOrCreate("curling", {
        code: game.code,
        screen: true,
      });
      const thief = players[0].state.turnTeam;
      for (let stone = 0; stone < 8; stone++) await playTurn(players, stone === 6 ? DRAW : AWAY);
      await until(() => screen.state.end === 2);
      assert.equal(screen.state.players.size, 2);
      const sheet = await until(async () =>
        (await (await event.get("/sheets")).json()).sheets.find(({ highlight }) => highlight),
      );
      assert.deepEqual(sheet, {
        game: game.id,
        end: 2,
        points: [0, 0].with(thief - 1, 1),
        missing: [],
        highlight: {
          shot: 7,
          end: 1,
          team: 3 - thief,
          scored: { team: thief, points: 1, stolen: true },
        },
      });
      const refused = new Promise((resolve) => screen.onMessage("refused", resolve));
      screen.send("say", { phrase: "oops" });
      assert.match((await refused).message, /only watches/);
    });
  });

  describe("with teams that do not come", () => {
    it("leaves a team that could not be told to the organiser, who can then have it forfeit", async () => {
      const event = await make({ teams: 2, settings: CLOCKED });
      const [game] = await event.start();
      await event.post(`/teams/${game.teams[0]}/join`, { device: secret("locked") }, event.key);
      await event.seat(game, 0, { hidden: true });
      const here = await event.seat(game, 1);
      assert.equal(here.state.event.forfeitIn, undefined);
      await pass(game, 3600);
      await until(() => here.state.event.untold);
      const [waiting] = await event.open();
      assert.deepEqual(
        [waiting.waited, waiting.untold, here.state.timeLeft],
        [true, [game.teams[0]], undefined],
      );

      await event.organise(`/games/${game.id}/wait`, { waited: false });
      await until(() => here.state.event.forfeitIn > 170 && !here.state.event.untold);
      await pass(game, 180);
      assert.equal((await event.over(game)).winner, game.teams[1]);
    });

    it("does not name to the organiser a team that came while its phones were being looked up", async () => {
      const { hasReached } = PushStore.prototype;
      let answer;
      const slow = new Promise((resolve) => (answer = resolve));
      let asked = false;
      PushStore.prototype.hasReached = () => ((asked = true), slow);
      try {
        const event = await make({ teams: 2, settings: CLOCKED });
        const [game] = await event.start();
        await until(() => asked);
        await event.seat(game, 1);
        await pass(game, 61);
        answer(false);
        assert.deepEqual(await until(async () => (await event.open())[0].untold), [game.teams[0]]);
      } finally {
        PushStore.prototype.hasReached = hasReached;
      }
    });

    it("starts the wait for the other team once one that could not be told has come", async () => {
      const event = await make({ teams: 2, settings: CLOCKED });
      const [game] = await event.start();
      await (await event.seat(game, 0)).room.leave();
      await pass(game, 61);
      await until(async () => (await event.open())[0].untold);
      const late = await event.seat(game, 1);
      await until(() => late.state.event.forfeitIn > 170 && !late.state.event.untold);
    });

    it("keeps no room open for a game that is left to the organiser", async () => {
      const event = await make({ teams: 2, settings: CLOCKED });
      const [game] = await event.start();
      const room = await pass(game, 61);
      await until(
        async () => !room.hosted.seating.busy && (await event.open())[0].untold?.length === 2,
      );
      assert.ok((await server.store.events.hosted()).every(({ id }) => id !== event.id));
    });

    it("forfeits one that was told after three minutes, and not before", async () => {
      const { event, game } = await called({ teams: 2 });
      const here = await event.seat(game, 1);
      await pass(game, 150);
      await until(() => here.state.event.forfeitIn <= 30);
      assert.deepEqual(
        [[...here.state.event.missing], here.state.phase, here.state.timeLeft],
        [[1], "aiming", undefined],
      );
      await pass(game, 30);
      const { winner, result } = await event.over(game);
      assert.deepEqual([winner, result.how], [game.teams[1], "forfeit"]);
    });

    it("has both lose if neither does, though nobody has opened the room", async () => {
      const { event, game } = await called({ format: "roundRobin", teams: 3 });
      await pass(game, 180);
      assert.equal((await event.over(game)).winner, null);
      assert.deepEqual(
        (await event.view()).standings.map(({ losses }) => losses).toSorted(),
        [0, 1, 1],
      );
    });

    it("prefers a team that came and went to one that never came", async () => {
      const { event, game } = await called({ format: "roundRobin", teams: 3 });
      await (await event.seat(game, 1)).room.leave();
      await until(() => server.room(game.code).state.event.missing.length === 2);
      await pass(game, 180);
      assert.equal((await event.over(game)).winner, game.teams[1]);
    });

    for (const [why, path, flag] of [
      ["waits", (game) => `/games/${game.id}/wait`, "waited"],
      ["pauses", () => "/pause", "paused"],
    ])
      it(`forfeits nobody while the organiser ${why}, and then gives three minutes more`, async () => {
        const { event, game } = await called({ teams: 2 });
        const here = await event.seat(game, 0);
        await pass(game, 170);
        await event.organise(path(game));
        await pass(game, 600);
        await until(() => here.state.event.forfeitIn === undefined);
        await event.organise(path(game), { [flag]: false });
        await until(() => here.state.event.forfeitIn > 170);
        assert.equal(here.state.phase, "aiming");
      });

    it("forfeits nobody with the clock off, and opens no room by itself", async () => {
      const event = await make();
      const [game, other] = await event.start();
      const here = await event.seat(game, 0);
      const room = await pass(game, 30 * 86_400);
      assert.deepEqual([room.state.event.forfeitIn, here.state.phase], [undefined, "aiming"]);
      assert.equal(server.room(other.code), undefined);
    });

    it("leaves a team that has gone in mid-game to the clock, which a pause stops", async () => {
      const event = await make({ teams: 2, settings: CLOCKED });
      const [game] = await event.start();
      const [one, two] = await event.seats(game);
      await two.room.leave();
      await pass(game, 600);
      await until(() => one.state.timeLeft > 0);
      await event.organise("/pause");
      await until(() => one.state.event.paused && one.state.timeLeft === undefined);
      assert.equal(one.state.phase, "aiming");
    });

    it("lets the computer take an absent team's place", async () => {
      const event = await make({ teams: 2, settings: CLOCKED });
      const [game] = await event.start();
      await event.organise(`/teams/${game.teams[0]}`, { computer: "club" });
      const [again] = await event.open();
      const { state } = await event.seat(again, 1);
      assert.deepEqual(
        [again.id, state.settings.computer.toJSON()],
        [game.id, { team: "1", level: "club" }],
      );
      await until(() => state.event.missing.length === 0);
    });
  });

  describe("of computer teams", () => {
    it("gives the computer an absent team's game, though the team that waits has thrown", async () => {
      const event = await make({ teams: 2, settings: CLOCKED });
      const [game] = await event.start();
      const { hammer } = await (await server.get(`api/matches/${game.matchId}`)).json();
      await (await event.seat(game, 2 - hammer)).play(AWAY);
      await event.organise(`/teams/${game.teams[hammer - 1]}`, { computer: "club" });
      const { state } = await event.seat((await event.open())[0], 2 - hammer);
      assert.deepEqual([state.settings.computer.team, state.shot], [String(hammer), 0]);
    });

    it("has the computer wait for its opponents, though a screen is watching", async () => {
      const teams = [
        "Otters",
        "Magpies",
        ...[1, 2, 3, 4].map((at) => ({ name: `Robots ${at}`, computer: "beginner" })),
      ];
      const event = await make({
        format: "roundRobin",
        teams,
        settings: { ...SHORT, firstHammer: "draw" },
      });
      const games = await event.start();
      const people = (await event.view()).teams
        .filter(({ computer }) => !computer)
        .map(({ id }) => id);
      const sides = (game) => game.teams.filter((team) => people.includes(team)).length;
      const screens = await Promise.all(
        games.map(({ code }) =>
          server.colyseus.sdk.joinOrCreate("curling", { code, screen: true }),
        ),
      );
      await event.over(games.find((game) => sides(game) === 0));
      const waiting = screens.filter((_, at) => sides(games[at]) > 0);
      assert.deepEqual([...new Set(waiting.map(({ state }) => state.shot))], [0]);
    });

    it("is played to its end with nobody watching, each at its own level", async () => {
      const teams = ["beginner", "club", "beginner"].map((computer, at) => ({
        name: `Bot ${at}`,
        computer,
      }));
      const event = await make({ teams, settings: { ...SHORT, firstHammer: "draw" } });
      await event.start();
      const view = await until(
        async () => (await event.view()).phase === "over" && event.view(),
        "a winner",
        50_000,
      );
      for (const { matchId, teams: both, result } of view.games) {
        const { level, level2 = level } = (await server.json(`api/matches/${matchId}`)).settings
          .computer;
        assert.deepEqual(
          [level, level2, result.how],
          [...both.map((id) => view.teams.find((team) => team.id === id).computer), "played"],
        );
      }
    });
  });

  it("gives its results as a spreadsheet opens them, with every name as text", async () => {
    const names = [
      "=1+1",
      "@SUM(A1)",
      "-40",
      "007",
      "1/2",
      'Zoë, "the" rink',
      "李雷; 🥌",
      "Junior 1",
    ];
    const event = await make({ name: "Zoë’s / night", teams: names });
    const [game] = await event.start();
    await event.organise(`/games/${game.id}`, { winner: game.teams[1] });
    for (const delimiter of [",", ";"]) {
      const response = await event.get(`/results.csv?separator=${delimiter}`);
      assert.equal(response.headers.get("Content-Type"), "text/csv; charset=utf-8");
      assert.match(
        response.headers.get("Content-Disposition"),
        /^attachment;.*Zo%C3%AB%E2%80%99s%20-%20night\.csv$/,
      );
      const bytes = Buffer.from(await response.arrayBuffer());
      assert.match(bytes.toString(), /^\ufeffRound.*\r\n/);
      const rows = parseCsv(bytes, { bom: true, columns: true, delimiter });
      assert.deepEqual(
        rows.flatMap((row) => [row["Team 1"], row["Team 2"]]).toSorted(),
        names.map((name, at) => (at < 5 ? `'${name}` : name)).toSorted(),
      );
      assert.deepEqual(
        [rows[0].Winner, rows[0].Result, rows[1].Winner],
        [rows[0]["Team 2"], "given", ""],
      );
      assert.equal(rows[0].Replay, new URL(`?replay=${game.matchId}`, event.url).href);
    }
  });

  it("keeps its first replay for as long as its last, and then both go", async () => {
    const { database } = server.store;
    const event = await make({ teams: 3 });
    const [first] = await event.start();
    concede(await event.seat(first, 0));
    await event.over(first);
    const [last] = await event.open();
    const age = (table, id, days) =>
      database.all((db) =>
        db
          .updateTable(table)
          .set({ touched_at: Date.now() - days * DAY })
          .where("id", "=", id),
      );
    async function statusesAfter(days) {
      await Promise.all([
        age("events", event.id, 400),
        age("matches", first.matchId, 400),
        age("matches", last.matchId, days),
      ]);
      await expireEvents(database, 90 * DAY);
      await expire(database, keepingFor(90), () => false);
      return Promise.all(
        [event.get(), server.get(`api/matches/${first.matchId}`)].map(
          async (each) => (await each).status,
        ),
      );
    }
    assert.deepEqual(await statusesAfter(89), [200, 200]);
    assert.deepEqual(await statusesAfter(91), [404, 404]);
  });
});

describe("events from one address", () => {
  const start = useServers();

  it("load only so many rooms and call only so many games, however often a game is called again", async () => {
    const { url } = await start({ MONITOR_PASSWORD: "secret", TIME_SCALE: "1" });
    const event = await makeEvent(url, { teams: 2, settings: CLOCKED });
    await event.start();
    let calls = 0;
    while (
      (await event.post("/teams/t1", { computer: calls % 2 ? null : "club" }, event.key)).status ===
      200
    ) {
      assert.ok(++calls < 2 * ALLOWANCES.games.burst);
    }
    const headers = { Authorization: `Basic ${btoa("admin:secret")}` };
    const metrics = await (await fetch(`${url}metrics`, { headers })).text();
    assert.ok(calls >= ALLOWANCES.games.burst - 1);
    // A room takes its place a moment after it is loaded.
    assert.ok(Number(/^hogline_rooms (\d+)/m.exec(metrics)[1]) < HOSTED_ROOMS + 20, metrics);
  });

  it("keep only so many rooms going with nobody there, and leave another address its own", async () => {
    const server = await start({ TRUST_PROXY: "1" });
    const text = Array.from({ length: 64 }, (_, at) => `Rink ${at}`).join("\n");
    const events = [];
    for (let count = 0; count < 3; count++) {
      events.push(await makeEvent(server.url, { teams: 0, settings: CLOCKED }));
      await events[count].organise("/list", { text });
      await events[count].start();
    }
    const response = await server.get("api/events", {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-Forwarded-For": "192.0.2.7" },
      body: JSON.stringify({ name: "Next door", format: "knockout", settings: CLOCKED }),
    });
    const { id, key } = await response.json();
    await post(server.url, `/${id}/list`, { text: "A\nB" }, key);
    const [game] = (await post(server.url, `/${id}/start`, {}, key)).games;
    await until(() => server.room(game.code)?.hosted.seating.busy);

    const games = (await Promise.all(events.map((event) => event.open()))).flat();
    const hosted = () => games.filter(({ code }) => server.room(code)?.hosted.seating.busy);
    await until(() => hosted().length >= HOSTED_ROOMS);
    const waiting = games.find((each) => !hosted().includes(each));
    const visitor = await server.join({ code: waiting.code });
    assert.deepEqual([hosted().length, visitor.state.phase], [HOSTED_ROOMS, "aiming"]);
  });
});
