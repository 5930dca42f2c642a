import type { VNode } from "preact";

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

export const DateField = ({ label, time, onTime }: Props): VNode => (
  <label class="field date">
    <span>{label}</span>
    <input
      type="datetime-local"
      max="9999-12-31T23:59"
      defaultValue={onLocalClock(time)}
      onChange={({ currentTarget: { value } }) => value && onTime(new Date(value).toISOString())}
    />
  </label>
);
