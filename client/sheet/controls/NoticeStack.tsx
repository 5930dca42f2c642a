import type { ComponentChildren, VNode } from "preact";
import { text } from "../../strings/text.ts";
import { Notice } from "../../ui/Notice.tsx";
import type { Notices } from "../../ui/notices.ts";
import type { SheetSource } from "../input.ts";

interface Props {
  readonly source: SheetSource;
  readonly notices: Notices;
  /** Small buttons, for the corners. */
  readonly chips?: VNode;
  readonly children?: ComponentChildren;
}

export function NoticeStack({ source, notices, chips, children }: Props): VNode {
  const speech = notices.speech.value;
  const picture = source.view.value?.picture;
  // During a slide the stone is at the foot of the ice.
  const aloft = picture?.sliding !== undefined;
  const said = speech && <p class="speech">{speech}</p>;
  return (
    <>
      <div class="aloft" role="status">
        {aloft && said}
      </div>
      <div class="notices">
        <div class="chips">
          {chips}
          {picture && picture.close.length > 0 && !picture.suspense && (
            <button
              class="chip measure"
              aria-pressed={picture.measuring ?? false}
              onClick={() => source.toggleMeasure?.()}
            >
              {text.measure.button}
            </button>
          )}
        </div>
        <div class="stack" role="status">
          {children}
          {!aloft && said}
          <Notice notices={notices} />
        </div>
      </div>
    </>
  );
}
