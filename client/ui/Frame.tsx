import { type ComponentChildren, render, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Place, TabBar } from "../../shared/ui/TabBar.tsx";
import { keepGame } from "../device/keeping.ts";
import { onLeave } from "../device/page-life.ts";
import { text } from "../strings/text.ts";
import { Notice } from "./Notice.tsx";
import type { Notices } from "./notices.ts";
import { IconButton, useClosing } from "./parts.tsx";
import "./page.css";
import "./frame.css";

interface Props {
  readonly title: string;
  readonly notices?: Notices;
  /** Closes a page that lies one tap down. Back and Escape call it too. */
  readonly onClose?: () => void;
  /** Stands in the place of Close, on a page that Back simply leaves. */
  readonly corner?: VNode;
  /** The tab that the page is under. */
  readonly place?: Place;
  readonly children?: ComponentChildren;
}

/** Puts a page of text in the place of the sheet, which is kept for the next page that has one. */
export function showText(page: VNode): void {
  const [app, box] = ["app", "page"].map((id) => document.getElementById(id)!) as [
    HTMLElement,
    HTMLElement,
  ];
  app.remove();
  render(page, box);
  void keepGame();
  onLeave(() => {
    render(null, box);
    box.before(app);
  });
}

/** What a page of text has around it. */
export function Frame({ title, notices, onClose, corner, place = "club", children }: Props): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useClosing(onClose);
  // So that a screen reader says which page has come up.
  useLayoutEffect(() => heading.current!.focus(), []);
  return (
    <>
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
      <TabBar text={text} place={place} />
    </>
  );
}
