import type { ButtonHTMLAttributes, ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

type NotedProps = ButtonHTMLAttributes & { readonly notes: readonly ComponentChildren[] };

/**
 * A button with small print under its label. The print lies over the button and not in it, so that
 * the button's name stays just its label, as someone who speaks to their device would say it.
 */
export function NotedButton({ notes, children, ...button }: NotedProps): VNode {
  const id = useId();
  const lines = notes.filter(Boolean);
  return (
    <div class="noted">
      <button aria-describedby={id} {...button}>
        <span>{children}</span>
      </button>
      <div id={id} class="notes">
        {lines.map((line) => (
          <small>{line}</small>
        ))}
      </div>
    </div>
  );
}
