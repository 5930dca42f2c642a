import type { Change, Verdict } from "../../../shared/analysis/tasks/verdict.ts";
import type { Miss } from "../../../shared/curling/calls.ts";
import { pageText } from "../../strings/page-text.ts";
import type { Step } from "./view.ts";

const words = pageText.practice.advice;
/** Moves of the broom, in metres: the least that is worth a word, and the most that is "a little". */
const MOVE = { least: 0.01, little: 0.11, usual: 0.6 } as const;

/** A change of this many weights or more is called "much", and a small move of the broom can wait. */
const MUCH = 3;
/** A stroke that is out by more than this is worth a word. */
const STROKE = { speed: 0.01, line: 0.003 } as const;

const said = (sentences: readonly (string | false)[]): string[] =>
  sentences.filter((sentence) => sentence !== false);

/** Says which way to change the shot, but only roughly how far, so that a puzzle is not given away. */
function describeChange({ otherTurn, weight, broom, plain }: Change, swept: boolean): string[] {
  const [way, far] = [weight > 0 ? "light" : "heavy", Math.abs(broom)] as const;
  const size = far < MOVE.little ? "little" : far < MOVE.usual ? "usual" : "far";
  const much = Math.abs(weight) >= MUCH;
  const bySweeping = swept && Math.abs(weight) === 1;
  return said([
    weight !== 0 && (bySweeping ? words.swept[way] : words[plain ? "plain" : "weight"][way](much)),
    otherTurn && words.otherTurn,
    far >= (much ? MOVE.little : MOVE.least) && words.broom(broom < 0 ? "left" : "right", size),
  ]);
}

const describeRelease = ({ speed, line }: Miss): string[] =>
  said([
    words.release,
    Math.abs(speed) > STROKE.speed && words.timing[speed < 0 ? "light" : "heavy"],
    Math.abs(line) > STROKE.line && words.straighter,
  ]);

/** What went wrong, and what to change. Nothing for a throw that was made. */
export function describeVerdict({ fault, change, release }: Verdict, { shot }: Step): string {
  return [
    ...(fault ? [pageText.practice.faults[fault]] : []),
    ...(release ? describeRelease(release) : []),
    ...(change ? describeChange(change, Boolean(shot?.sweeps?.length)) : []),
  ].join(" ");
}
