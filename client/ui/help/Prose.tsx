import type { ComponentChildren, VNode } from "preact";
import { text } from "../../strings/text.ts";
import { openHelp } from "./opening.tsx";
import { termsIn } from "./terms.ts";

/** A score, or a figure with its unit. */
const FIGURE = /(\d+–\d+|\d+(?:[.,]\d+)? (?:c?m|s|min)\b)/u;

/** Text whose figures stay whole at a line's end. */
export const Unbroken = ({ words = "" }: { words?: string }): VNode => (
  <>
    {words.split(FIGURE).map((part, at) => (at % 2 ? <span class="unbroken">{part}</span> : part))}
  </>
);

/** Text in which each curling word can be tapped. */
export function Prose({ words = "" }: { words?: string }): VNode {
  const parts: ComponentChildren[] = [];
  let done = 0;
  for (const { term, from, to } of termsIn(words)) {
    // In "Tap Hit", the word names a key, which is what the player is to tap.
    if (from > 0 && Object.values(text.controls.kinds).includes(words.slice(from, to))) continue;
    parts.push(
      <Unbroken words={words.slice(done, from)} />,
      <a
        class="term"
        href={`#${term}`}
        onClick={(event) => (event.preventDefault(), openHelp([term]))}
      >
        {words.slice(from, to)}
      </a>,
    );
    done = to;
  }
  return (
    <>
      {parts}
      <Unbroken words={words.slice(done)} />
    </>
  );
}
