import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isName, MAX_NAME_LENGTH } from "../../shared/curling/names.ts";
import { asTyped } from "../../shared/strings/direction.ts";
import { explain, text } from "../strings/text.ts";

interface FieldProps {
  readonly label: string;
  readonly name: string;
  /** A name that the room has yet to answer. */
  readonly pending?: string;
  /** In reserved seats, players go by the names of their accounts. */
  readonly fixed?: boolean;
  /** The field takes the focus as it appears. */
  readonly focused?: boolean;
  onName(name: string): void;
  /** Adds a Save button. The name itself is sent as the field loses the focus. */
  onSave?(): void;
}

/** A name that is too long stays in the field, to be shortened. */
export function NameField(props: FieldProps): VNode {
  const { label, name, pending, fixed, focused, onName, onSave } = props;
  const [draft, setDraft] = useState<string>();
  const shown = pending || asTyped(name);
  const fits = isName((draft ?? shown).trim());
  const field = useRef<HTMLInputElement>(null);
  // Back closes the card without the field losing its focus first.
  useLayoutEffect(() => {
    const input = field.current!;
    if (focused) input.focus();
    return () => input.blur();
  }, []);

  function finish(): void {
    if (draft === undefined || !fits) return;
    if (draft.trim() !== shown) onName(draft.trim());
    setDraft(undefined);
  }
  // A form, since only the browser knows an Enter that ends a name from one that confirms a word.
  return (
    <form onSubmit={(event) => (event.preventDefault(), field.current!.blur())}>
      <label class="field">
        <span role={fits ? undefined : "alert"}>
          {fits ? label : explain({ code: "badName", most: MAX_NAME_LENGTH })}
        </span>
        <input
          ref={field}
          value={draft ?? shown}
          disabled={fixed}
          aria-label={label}
          aria-invalid={!fits}
          autocomplete="off"
          enterKeyHint="done"
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
          onBlur={finish}
        />
      </label>
      {onSave && (
        <button type="button" class="primary save" disabled={!fits} onClick={onSave}>
          {text.names.save}
        </button>
      )}
    </form>
  );
}
