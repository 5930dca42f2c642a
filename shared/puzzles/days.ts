/** Days of the calendar, as `2027-01-31` and as a count from 1970-01-01. No clock or time zone comes into it. */
import { DAY } from "../clock.ts";

/* oxlint-disable no-restricted-globals -- It only converts, and never reads the clock. */
export const dateOf = (day: number): string => new Date(day * DAY).toISOString().slice(0, 10);

/** The day's number, or undefined if there is no such date. */
export function dayOf(date: string): number | undefined {
  const day = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) / DAY : NaN;
  return !Number.isNaN(day) && dateOf(day) === date ? day : undefined;
}

export const dayAt = (ms: number): number => Math.floor(ms / DAY);

/** From 0 for a Monday. */
export const weekdayOf = (day: number): number => (((day + 3) % 7) + 7) % 7;
