import type { Change, Verdict } from "../../../shared/analysis/verdict.ts";
import { text } from "../../strings/text.ts";
import type { Step } from "./view.ts";

const words = text.practice.advice;
/** In metres of broom: the least that is worth a word, and the most that is "a little". */
const MOVE = { least: 0.01, little: 0.11, usual: 0.6 } as const;

/** It says which way, and not how far, so a puzzle is still to be solved. */
function describeChange({ otherTurn, weight, broom, plain }: Change, swept: boolean): string[] {
  const [way, far] = [weight > 0 ? "light" : "heavy", Math.abs(broom)] as const;
  const size = far < MOVE.little ? "little" : far < MOVE.usual ? "usual" : "far";
  return [
    weight !== 0 && (swept ? words.swept : plain ? words.plain : words.weight)[way],
    otherTurn && words.otherTurn,
    far >= MOVE.least && words.broom(broom < 0 ? "left" : "right", size),
  ].filter((sentence) => typeof sentence === "string");
}

/** What went wrong, and what to change. Nothing for a throw that was made. */
export function describeVerdict({ fault, change, release }: Verdict, { shot }: Step): string {
  return [
    ...(fault ? [text.practice.faults[fault]] : []),
    ...(release ? [words.release] : []),
    ...(change ? describeChange(change, Boolean(shot?.sweeps?.length)) : []),
  ].join(" ");
}
