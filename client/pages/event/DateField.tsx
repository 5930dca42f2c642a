import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { pageText } from "../../strings/page-text.ts";

interface Props {
  readonly label: string;
  /** An ISO time. It is shown and typed by this device's clock. */
  readonly time: string;
  onTime(time: string): void;
}

function onLocalClock(time: string): string {
  const date = new Date(time);
  return new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, 16);
}

export function DateField({ label, time, onTime }: Props): VNode {
  const [typed, setTyped] = useState<string>();
  function take(value: string): void {
    if (!value) return;
    setTyped(value);
    onTime(new Date(value).toISOString());
  }
  return (
    <>
      <label class="field date">
        <span>{label}</span>
        <input
          type="datetime-local"
          max="9999-12-31T23:59"
          defaultValue={onLocalClock(time)}
          onChange={({ currentTarget }) => take(currentTarget.value)}
        />
      </label>
      {Date.parse(typed ?? time) < Date.now() && (
        <p role="alert">{pageText.organiser.datePassed}</p>
      )}
    </>
  );
}
