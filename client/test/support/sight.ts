/** What a player can see and reach, read from the page and from what the canvases are given. */
import assert from "node:assert/strict";
import { near } from "../../../server/test/support/numbers.ts";
import { STONE_RADIUS } from "../../../shared/curling/sheet.ts";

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
    .locator("canvas")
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

/** Runs in the page. Text that leaves its box, lies on other text, is too small, or has a short word broken. */
function textFaults(root, smallest) {
  const [found, placed] = [[], []];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const linesOf = (node, from = 0, to = node.length) => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter(({ width }) => width > 0.5);
  };
  for (let node; (node = walker.nextNode());) {
    const parent = node.parentElement;
    const hidden = parent.closest(".spoken, option, [aria-hidden=true], details:not([open]) ul");
    if (!node.data.trim() || hidden || !parent.checkVisibility({ visibilityProperty: true }))
      continue;
    const size = parseFloat(getComputedStyle(parent).fontSize);
    if (size < smallest) found.push(`small, at ${size.toFixed(1)} px: ${node.data}`);
    // A font's own box is taller than its letters.
    const lines = linesOf(node).map(({ left, right, top, bottom }) => {
      const middle = (top + bottom) / 2;
      return { left, right, top: middle - 0.35 * size, bottom: middle + 0.35 * size, node };
    });
    let scrolls = "";
    for (let box = parent; box !== document.body; box = box.parentElement) {
      const { overflowX, overflowY, backgroundColor, display } = getComputedStyle(box);
      if (/auto|scroll/.test(overflowY)) scrolls += "y";
      if (box.matches(".unfinished")) scrolls += "x";
      const bounds =
        overflowX !== "visible" || backgroundColor !== "rgba(0, 0, 0, 0)" || box === root;
      if (!bounds || display === "contents") continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const out = (line) =>
        (!scrolls.includes("x") && (line.left < left - 1 || line.right > right + 1)) ||
        (!scrolls.includes("y") && (line.top < top - 1 || line.bottom > bottom + 1));
      if (lines.some(out)) found.push(`out of ${box.className || box.tagName}: ${node.data}`);
    }
    const under = placed.find((a) =>
      lines.some(
        (b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom && b.top < a.bottom,
      ),
    );
    if (under && !parent.closest(".big")) found.push(`on “${under.node.data}”: ${node.data}`);
    placed.push(...lines);
    for (const { 0: word, index } of node.data.matchAll(/\b[A-Za-z][a-z]{1,11}\b|\d+–\d+/g))
      if (new Set(linesOf(node, index, index + word.length).map(({ top }) => top)).size > 1)
        found.push(`broken: ${word}`);
  }
  return found;
}

/** All the text within `selector` can be read whole. `smallest` is a size of type, in pixels. */
export async function assertLegible(phone, selector, smallest, what) {
  const look = () => phone.page.locator(selector).evaluate(textFaults, smallest);
  // Text is fitted to its box in the frame after that has changed.
  await phone.frames(3);
  assert.deepEqual(await look(), [], what);
}
