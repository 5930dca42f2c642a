import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Term, TERMS } from "../../../shared/curling/terms.ts";
import { leadTo, onBack } from "../../device/leaving.ts";
import { text } from "../../strings/text.ts";
import { Icon } from "../Icon.tsx";
import { Sketch } from "./Sketch.tsx";
import "./help.css";

const words = text.help;

interface Props {
  readonly first: "rules" | readonly Term[];
  onClose(): void;
}

const inOrder = (): Term[] =>
  TERMS.toSorted((a, b) => words.terms[a][0].localeCompare(words.terms[b][0], text.language));

export function HelpPanel({ first, onClose }: Props): VNode {
  const [topic, setTopic] = useState<Props["first"] | "all">(first);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => onBack("card", onClose), []);
  useLayoutEffect(() => heading.current!.focus(), [topic]);

  const terms = topic === "rules" ? undefined : topic === "all" ? inOrder() : topic;
  const one = terms?.length === 1;
  const title = !terms
    ? words.title
    : one
      ? words.terms[terms[0]!][0]
      : topic === "all"
        ? words.all
        : words.onScreen;
  return (
    <section class="help" role="dialog" aria-label={title}>
      <header>
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <button class="bare" aria-label={text.controls.close} onClick={onClose}>
          <Icon name="close" />
        </button>
      </header>
      <ul key={title} tabIndex={0} aria-label={title}>
        {terms?.map((term) => (
          <li key={term}>
            <Sketch term={term} />
            <p>
              {!one && <b>{words.terms[term][0]}</b>} {words.terms[term][2]}
            </p>
          </li>
        )) ??
          Object.entries(words.rules).map(([term, rule]) => (
            <li key={term}>
              <Sketch term={term as Term} />
              <p>{rule}</p>
            </li>
          ))}
      </ul>
      <div class="row small">
        {topic !== "all" && <button onClick={() => setTopic("all")}>{words.all}</button>}
        {terms ? (
          <button onClick={() => setTopic("rules")}>{words.title}</button>
        ) : (
          <button class="primary" onClick={leadTo("?learn")}>
            {words.takeLesson}
          </button>
        )}
      </div>
    </section>
  );
}
