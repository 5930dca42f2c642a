import { Router } from "express";
import { malformed } from "../../shared/problems.ts";
import type { Daily } from "../../shared/protocol/api.ts";
import { puzzleOn } from "../../shared/puzzles/daily.ts";
import { dateOf, dayAt, dayOf } from "../../shared/puzzles/days.ts";
import { ratingOf } from "../../shared/puzzles/puzzle.ts";

export const dailyRoutes = Router().get("/", (request, response) => {
  const { date = dateOf(dayAt(Date.now())) } = request.query;
  const day = typeof date === "string" ? dayOf(date.trim()) : undefined;
  if (day === undefined) throw malformed('"date" is a day of the calendar, such as 2027-01-31.');
  const puzzle = puzzleOn(day);
  response.json({ date: dateOf(day), ...puzzle, rating: ratingOf(puzzle) } satisfies Daily);
});
