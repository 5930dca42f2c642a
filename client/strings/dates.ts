import { text } from "./text.ts";

/** An ISO time, by this device's clock. The year is given only if it is not the current one. */
export function dateAndTime(time: string): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleString(text.language, {
    weekday: "short",
    day: "numeric",
    month: "short",
    year,
    hour: "numeric",
    minute: "2-digit",
  });
}
