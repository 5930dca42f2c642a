import type { VNode } from "preact";
import { useState } from "preact/hooks";

interface Props {
  readonly label: string;
  readonly value: string;
  /** With more than one row, the field takes line breaks. */
  readonly rows?: number;
  /** Why a text cannot be kept, if it cannot. It then stays in the field, to be mended. */
  faultIn(typed: string): string | undefined;
  onChange(typed: string): void;
}

export function TextField({ label, value, rows, faultIn, onChange }: Props): VNode {
  const [typed, setTyped] = useState<string>();
  const fault = typed === undefined ? undefined : faultIn(typed.trim());
  const field = {
    value: typed ?? value,
    dir: "auto" as const,
    "aria-label": label,
    "aria-invalid": fault !== undefined,
    onInput({ currentTarget }: { currentTarget: { value: string } }): void {
      setTyped(currentTarget.value);
      if (!faultIn(currentTarget.value.trim())) onChange(currentTarget.value.trim());
    },
    onBlur: () => fault || setTyped(undefined),
  };
  return (
    <label class="text-field">
      <span role={fault ? "alert" : undefined}>{fault ?? label}</span>
      {rows ? (
        <textarea rows={rows} {...field} />
      ) : (
        <input autocomplete="off" enterKeyHint="done" {...field} />
      )}
    </label>
  );
}
