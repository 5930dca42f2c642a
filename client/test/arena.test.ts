import assert from "node:assert/strict";
import { near } from "../../server/test/support/numbers.ts";
import { HACK, HOG_Y, STONE_RADIUS } from "../../shared/curling/sheet.ts";
import { stoneAmong } from "../../shared/curling/stones.ts";
import { callOn, CLASSIC_ICE } from "../../shared/ice/conditions.ts";
import { advance, startMatch } from "../../shared/match/advance.ts";
import { DEFAULT_SETTINGS } from "../../shared/match/settings.ts";
import { FIRST_AIM } from "../sheet/aim.ts";
import { following, RISE } from "../sheet/arena/cameras.ts";
import { lookOf } from "../sheet/arena/curlers/looks.ts";
import { rinkOf } from "../sheet/arena/curlers/rinks.ts";
import { clearanceOf } from "../sheet/arena/curlers/skeleton.ts";
import { DetailGovernor } from "../sheet/arena/detail.ts";
import { ArenaDirector } from "../sheet/arena/director.ts";
import { GHOST } from "../sheet/arena/frame.ts";
import { Lens } from "../sheet/arena/lens.ts";
import { venueOf, VENUES } from "../sheet/arena/venues.ts";
import { LANE_ON_ICE } from "../sheet/controls/lane.ts";
import { stateOf } from "../sheet/match-state.ts";
import { Camera } from "../sheet/overhead/camera.ts";
import { arrivalFraming, homeFraming } from "../sheet/overhead/framing.ts";
import { PathPlayer } from "../sheet/path-player.ts";
import { pictureOf } from "../sheet/picture.ts";
import { previewOf } from "../sheet/preview.ts";

const BOXES = [
  [320, 290],
  [390, 440],
  [360, 390],
  [820, 570],
].map(([width, height]) => ({ x: 0, y: 116, width, height }));
const [, PHONE] = BOXES;
const FRAME = 16;

const LYING = [
  { team: 2, x: 0, y: -0.7 },
  { team: 2, x: 0.5, y: 0.1 },
  { team: 1, x: 1, y: -3.5 },
];
const MATCH = startMatch({
  settings: {
    ...DEFAULT_SETTINGS,
    sweeping: true,
    position: { hammer: 2, thrown: 4, stones: LYING },
  },
  hammer: 2,
});
const DRAW = { broom: { x: -1.3, y: 0 }, weight: "7", curl: "cw" };
const DOUBLE = { broom: { x: -0.45, y: 0 }, weight: "normal", curl: "cw" };
const WIDE = { broom: { x: 2.2, y: 0 }, weight: "5", curl: "ccw" };

function viewOf(match, more = {}, picture = {}) {
  const state = stateOf(match);
  return { state, picture: { ...pictureOf(state, state.end, undefined), ...picture }, ...more };
}

/** The overhead camera, as it follows a stone that has come to `y`. */
function above(box, y) {
  const camera = Object.assign(new Camera(), { rect: { ...box, width: box.width - 44 } });
  camera.jumpTo(arrivalFraming(camera.rect, homeFraming(camera.rect), y));
  return camera;
}

/** A device's arena. It is asked for the frame at `now`, in ms. */
function device(box = PHONE, televised = false) {
  const director = new ArenaDirector(televised);
  return (now, view, { stones = view.picture.stones, swept, push } = {}) => {
    const y = (view.picture.sliding && stoneAmong(stones, view.picture.sliding)?.y) ?? 2;
    const stage = {
      state: view.state,
      venue: venueOf(view),
      box,
      above: above(box, y),
      time: now / 1000,
    };
    return director.direct(stage, box, { view, aim: FIRST_AIM, stones, swept }, push, now, FRAME);
  };
}

/** Every frame of a throw, as any view of the sheet is given it. */
function slide(aimed, brushes = []) {
  const call = callOn(CLASSIC_ICE, aimed);
  const view = viewOf(advance(MATCH, { type: "throw", shot: 0, team: 1, by: "Mairi", call }));
  const player = new PathPlayer(MATCH.stones, previewOf(MATCH, aimed), []);
  return Array.from({ length: Math.floor(player.duration / FRAME) }, (_, at) => {
    const stones = player.stonesAt(at * FRAME);
    return {
      now: at * FRAME,
      view,
      stones,
      thrown: stoneAmong(stones, view.picture.sliding),
      swept: { brushes },
    };
  });
}

const brush = (effort, breath = 1) => ({ id: 4, team: 1, name: "Theo", effort, breath });

const rounded = (each) =>
  JSON.stringify(each, (_, value) => (typeof value === "number" ? value.toFixed(6) : value));

function sweeperWith(...brushes) {
  const arena = device();
  const seen = slide(DRAW, brushes)
    .slice(200, 240)
    .map(({ now, view, thrown, ...ice }) => {
      const [{ bones, name, mood }] = arena(now, view, ice).frame.figures;
      return { name, mood, aside: bones.brush.x - thrown.x, head: bones.head.z };
    });
  const asides = seen.map(({ aside }) => aside);
  return { ...seen[0], stroke: Math.max(...asides) - Math.min(...asides) };
}

/** The moods of the scenes that are shown in eight seconds, and how things then stand. */
function between(view, televised) {
  const arena = device(PHONE, televised);
  const seen = Array.from({ length: 500 }, (_, at) => arena(at * FRAME, view));
  const moods = seen.flatMap(({ frame }) =>
    frame?.opacity === 1 ? frame.figures.at(-1).mood : [],
  );
  return { moods: [...new Set(moods)], ...seen.at(-1) };
}

const detailAfter = (...runs) => {
  const governor = new DetailGovernor();
  for (const [count, ms] of runs) for (let at = 0; at < count; at++) governor.note(ms);
  return governor.detail;
};

describe("the arena's camera", () => {
  it("is overhead before any stone can be reached, and then has every stone where the overhead view does", () => {
    assert.ok(RISE.to < HOG_Y - 3 * STONE_RADIUS);
    for (const box of BOXES) {
      for (const stone of [RISE.to, -3, 1.5].map((y) => ({ x: y / 7, y }))) {
        const camera = above(box, stone.y);
        const lens = new Lens(following(stone, box, camera));
        for (const each of [stone, ...LYING, { x: -2.2, y: HOG_Y }]) {
          near(lens.see(each.x, each.y).x, camera.toScreen(each).x, 1e-6);
          near(lens.see(each.x, each.y).y, camera.toScreen(each).y, 1e-6);
        }
      }
    }
  });

  it("keeps the stone in view from the hack, and never jumps", () => {
    for (const box of BOXES) {
      for (const aside of [-2.2, 0, 2.2]) {
        let last;
        for (let y = HACK.y; y < RISE.to; y += 0.02) {
          const stone = { x: aside * (1 - y / HACK.y), y };
          const seen = new Lens(following(stone, box, above(box, y))).see(stone.x, y);
          assert.ok(seen.x > 10 && seen.x < box.width - 10, `across, at ${y}`);
          assert.ok(
            seen.y > box.y + 0.4 * box.height && seen.y < box.y + box.height - 10,
            `down, at ${y}`,
          );
          assert.ok(!last || Math.hypot(seen.x - last.x, seen.y - last.y) < 3, `a jump at ${y}`);
          last = seen;
        }
      }
    }
  });
});

describe("a throw in the arena", () => {
  it("is the same frame for someone who has just joined as for those who saw it thrown", () => {
    for (const aimed of [DRAW, DOUBLE]) {
      const early = device();
      const frames = slide(aimed, [brush(0.75, 0.6)]).filter(({ thrown }) => thrown);
      for (const [at, { now, view, ...ice }] of frames.entries()) {
        const { frame } = early(now, view, ice);
        if (at % 40 > 0) continue;
        // A room gives a newcomer the stones as they are now, and not as they lay.
        const joined = { ...view, picture: { ...view.picture, stones: ice.stones } };
        assert.equal(rounded(device()(now, joined, ice).frame), rounded(frame), `at ${now} ms`);
      }
    }
  });

  it("has nobody in front of the stone on its way, and has anyone fade who comes over one in play", () => {
    let faded = 0;
    for (const box of BOXES) {
      for (const aimed of [DRAW, DOUBLE, WIDE]) {
        const arena = device(box);
        for (const { now, view, thrown, ...ice } of slide(aimed, [brush(1)])) {
          const { lens, figures } = arena(now, view, ice).frame;
          for (const { bones, opacity } of figures.filter((each) => each.opacity > 0)) {
            if (thrown?.y < RISE.from)
              assert.ok(clearanceOf(lens, bones, [thrown]) > 0, `at ${thrown.y}`);
            else if (clearanceOf(lens, bones, ice.stones) < 0)
              assert.ok(opacity <= GHOST && ++faded);
          }
        }
      }
    }
    assert.ok(faded > 0);
  });

  it("has a sweeper's stroke as long as the effort, under the player's name, and sags one who is spent", () => {
    const [idle, easy, hard, spent] = [
      sweeperWith(),
      sweeperWith(brush(0.3)),
      sweeperWith(brush(1)),
      sweeperWith(brush(1, 0.1)),
    ];
    near(idle.stroke, 0, 1e-6);
    assert.ok(easy.stroke > 0.1 && hard.stroke > 1.5 * easy.stroke);
    assert.deepEqual([idle.name, hard.name, spent.mood], [undefined, "Theo", "spent"]);
    assert.ok(spent.head < hard.head - 0.05);
  });

  it("has the stone of a stroke on the mark at one second, and carries it on from there with no step back", () => {
    for (const box of BOXES) {
      const arena = device(box);
      const waiting = viewOf(MATCH, {}, { delivering: true });
      const heightAt = (now, push) => {
        const { lens, stones, mark } = arena(now, waiting, { push }).frame;
        const stone = stones.at(-1);
        return { ...lens.see(stone.x, stone.y), stone, mark };
      };
      const [start, end] = [heightAt(0, {}), heightAt(1000, { since: 0 })];
      near(start.x, box.width / 2, 1e-6);
      near(start.y, box.y + LANE_ON_ICE.start * box.height, 1e-6);
      near(start.y - end.y, LANE_ON_ICE.toMark * box.height, 1e-6);
      assert.ok(end.mark.from < end.stone.y && end.stone.y < end.mark.to);

      let { y } = heightAt(1200, { since: 0, letGo: 1000 }).stone;
      for (const { now, view, thrown, ...ice } of slide(DRAW)) {
        const shown = arena(1216 + now, view, ice).frame.stones.at(-1);
        assert.ok(shown.y >= y && shown.y < y + 0.2, `at ${now} ms`);
        if (thrown.y > RISE.from) assert.equal(shown.y, thrown.y);
        y = shown.y;
      }
    }
  });
});

describe("the arena's own state", () => {
  it("gives no lead to a later stone, on a page that was hidden after its stroke", () => {
    const arena = device();
    arena(1000, viewOf(MATCH, {}, { delivering: true }), { push: { since: 0, letGo: 1000 } });
    const { view, thrown, ...ice } = slide(DRAW)[20];
    const { stones, figures } = arena(30_000, view, ice).frame;
    assert.deepEqual([stones.at(-1).y, figures.at(-1).name], [thrown.y, "Mairi"]);
  });

  it("celebrates a win once, however often its card comes back", () => {
    const [arena, won] = [device(), advance(MATCH, { type: "concede", team: 2 })];
    const card = viewOf(won, { occasion: "win" });
    assert.ok(arena(0, card).wakeIn > 0 && arena(2000, card).moving);
    for (const now of [3000, 4000]) arena(now, viewOf(won));
    const { frame, moving } = arena(5000, card);
    assert.deepEqual([frame.lineScore.winner, moving], [1, false]);
  });

  it("has two curlers to a team in doubles", () => {
    const start = startMatch({ settings: { ...DEFAULT_SETTINGS, rules: "doubles" }, hammer: 2 });
    const placed = advance(start, { type: "decide", shot: 0, team: 2, choice: "hammer" });
    const view = viewOf(
      advance(placed, { type: "throw", shot: 0, team: 1, by: "", call: callOn(CLASSIC_ICE, DRAW) }),
    );
    for (const run of [1, 9, 10, 20]) {
      const stones = [{ ...view.picture.sliding, x: 0, y: HACK.y + run, angle: 0 }];
      const seen = device()(0, view, { stones }).frame.figures.filter(({ opacity }) => opacity > 0);
      assert.deepEqual([seen.length, new Set(seen.map(({ curler }) => curler)).size], [2, 2]);
    }
  });
});

describe("the arena between throws", () => {
  const cheer = { key: 0, team: 1, title: "Double!" };
  it("leaves the ice to someone who is aiming, even after a good shot", () => {
    assert.deepEqual(between(viewOf(MATCH, { aiming: true, cheer })).moods, []);
  });

  it("celebrates a good shot for a moment, and gives the ice back", () => {
    const { moods, frame, moving } = between(viewOf(MATCH, { cheer }));
    assert.deepEqual([moods, frame, moving], [["glad"], undefined, false]);
  });

  it("comes to rest on home, on a win, and on television's view of the house", () => {
    const won = advance(MATCH, { type: "concede", team: 2 });
    for (const [view, mood, televised] of [
      [viewOf(MATCH, { occasion: "home" }), "calling"],
      [viewOf(won, { occasion: "win" }), "glad"],
      [viewOf(MATCH), "calm", true],
    ]) {
      const { moods, frame, moving } = between(view, televised);
      assert.deepEqual([moods, frame.opacity, moving], [[mood], 1, false]);
    }
  });
});

describe("the arena's people and places", () => {
  it("draws thousands of different curlers, and the same one from the same seed", () => {
    const looks = Array.from({ length: 5000 }, (_, seed) => JSON.stringify(lookOf(seed)));
    assert.ok(new Set(looks).size > 4500);
    assert.equal(JSON.stringify(lookOf(17)), looks[17]);
  });

  it("gives each of the computer's levels its own skip and its own venue", () => {
    const states = ["beginner", "club", "champion"].map((level) =>
      stateOf(
        startMatch({ settings: { ...DEFAULT_SETTINGS, computer: { team: 2, level } }, hammer: 1 }),
      ),
    );
    assert.deepEqual(
      states.map((state) => rinkOf(state, 2).at(-1).name),
      ["Archie", "Morag", "Ingrid"],
    );
    assert.deepEqual(
      states.map((state) => venueOf({ state })),
      [VENUES.loch, VENUES.shed, VENUES.arena],
    );
    assert.equal(rinkOf(states[0], 1).at(-1).name, undefined);
  });

  it("drops detail when frames are slow, only the finest at 30 a second, and none for a hiccup or a pause", () => {
    assert.deepEqual(
      [
        detailAfter([200, 17], [5, 90], [200, 17], [50, 2000]),
        detailAfter([500, 34]),
        detailAfter([500, 60]),
      ],
      [2, 1, 0],
    );
  });
});
