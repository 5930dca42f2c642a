import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../strings/text.ts";
import { Notice } from "./Notice.tsx";
import type { Notices } from "./notices.ts";
import { IconButton, useClosing } from "./parts.tsx";
import "./page.css";
import "./frame.css";

interface Props {
  readonly title: string;
  readonly notices?: Notices;
  /** For a page that lies one tap down. Back and Escape call it too. */
  readonly onClose?: () => void;
  /** Stands in the place of Close, on a page that Back simply leaves. */
  readonly corner?: VNode;
  readonly children?: ComponentChildren;
}

/** What a page of text has around it. */
export function Frame({ title, notices, onClose, corner, children }: Props): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useClosing(onClose);
  // So that a screen reader says which page has come up.
  useLayoutEffect(() => void (onClose && heading.current!.focus()), []);
  return (
    <main class="club event">
      <header>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {onClose ? (
          <IconButton icon="close" class="bare" label={text.controls.close} onClick={onClose} />
        ) : (
          corner
        )}
      </header>
      <div class="toast" role="status">
        {notices && <Notice notices={notices} />}
      </div>
      <div class="page">{children}</div>
    </main>
  );
}
