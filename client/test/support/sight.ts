/** What a player can see and reach, read from the page and from what the canvases are given. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { near } from "../../../server/test/support/numbers.ts";
import { STONE_RADIUS } from "../../../shared/curling/sheet.ts";

const TEXT_FAULTS = readFileSync(new URL("text-faults.js", import.meta.url), "utf8").replace(
  "export ",
  "",
);

/** For a phone's `script`: keeps every line of text that a canvas paints, in `painted`. */
export const recordPainting = `{
  const painted = (globalThis.painted = []);
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (...args) {
    painted.push(args[0]);
    fillText.apply(this, args);
  };
}`;

/** Each stone is whole within the ice, with nothing of the page over it. */
export async function assertStonesInSight(phone, stones) {
  const toScreen = await phone.ruler();
  const radius = toScreen(STONE_RADIUS, 0).x - toScreen(0, 0).x;
  const ice = await phone.box("ice");
  const covers = await phone.page
    .locator("#ice :is(button:not(.where), .hint, .speech, .notice)")
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  for (const stone of stones) {
    const { x, y } = toScreen(stone.x, stone.y);
    const name = `the stone at ${stone.x}, ${stone.y}`;
    assert.ok(y - radius > ice.y && y + radius < ice.y + ice.height, `${name} is out of view`);
    const over = covers.filter(
      ({ left, right, top, bottom }) =>
        x + radius > left && x - radius < right && y + radius > top && y - radius < bottom,
    );
    assert.deepEqual(over, [], `${name} is covered`);
  }
}

/** The canvas has the shape of its box, and the house is whole and round. */
export async function assertRound(phone) {
  await phone.still();
  const stretch = await phone.page
    .locator("#stage canvas")
    .evaluate(
      ({ width, height, clientWidth, clientHeight }) =>
        (width / clientWidth) * (clientHeight / height),
    );
  near(stretch, 1, 0.02, "the canvas's stretch");
  const house = await phone.findHouse();
  near(house.right - house.left, house.bottom - house.top, 2, "the house's width");
}

/** No text in the dock is cut, and each control can be scrolled to where a finger finds it whole. */
export async function assertDockUsable(phone, what) {
  await phone.animationsOver("#dock");
  const faults = await phone.page.locator("#dock").evaluate((dock) => {
    const found = [];
    for (const each of dock.querySelectorAll("button, span, small, th, h2, p, li, input")) {
      if (each.scrollWidth > each.clientWidth + 1)
        found.push(`cut: ${each.textContent || each.value}`);
    }
    for (const notes of dock.querySelectorAll(".notes:has(small)")) {
      const button = notes.previousElementSibling;
      const [whole, label, under] = [button, button.firstChild, notes].map((each) =>
        each.getBoundingClientRect(),
      );
      if (label.bottom > under.top + 1 || under.bottom > whole.bottom + 1)
        found.push(`spilt: ${notes.textContent}`);
    }
    for (const control of dock.querySelectorAll("button, .field input")) {
      control.scrollIntoView({ block: "nearest" });
      const { x, width, top, bottom } = control.getBoundingClientRect();
      const reached = [top + 8, bottom - 8].every((y) =>
        control.contains(document.elementFromPoint(x + width / 2, y)),
      );
      if (!reached || control.offsetHeight < 44)
        found.push(`out of reach: ${control.ariaLabel ?? control.textContent}`);
    }
    return found;
  });
  assert.deepEqual(faults, [], what);
}

/** All the text within `selector` can be read whole. `smallest` is a size of type, in pixels. */
export async function assertLegible(phone, selector, smallest, what) {
  // Text is fitted to its box in the frame after that has changed, and a test's page is given few frames.
  await phone.frames(2);
  await phone.page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))");
  assert.deepEqual(
    await phone.page.evaluate(
      `(${TEXT_FAULTS})(document.querySelector("${selector}"), ${smallest})`,
    ),
    [],
    what,
  );
}
