/** Runs in the page. Text that leaves its box, lies on other text, is too small, or has a short word broken. */
export function textFaults(root, smallest) {
  const [found, placed] = [[], []];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = new Range();
  const linesOf = (node, from = 0, to = node.length) => {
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
      const bounds =
        overflowX !== "visible" || backgroundColor !== "rgba(0, 0, 0, 0)" || box === root;
      if (!bounds || display === "contents") continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const out = (line) =>
        line.left < left - 1 ||
        line.right > right + 1 ||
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
