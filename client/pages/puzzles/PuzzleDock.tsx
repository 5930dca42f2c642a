import type { VNode } from "preact";
import { countFor } from "../../../shared/match/scoring.ts";
import { dateOf } from "../../../shared/puzzles/days.ts";
import { TRIES } from "../../../shared/puzzles/puzzle.ts";
import { describeVerdict } from "../../common/practice/verdict-words.ts";
import { forOthers, siteUrl } from "../../device/address.ts";
import { today } from "../../device/streak.ts";
import { ThrowControls } from "../../sheet/controls/ThrowControls.tsx";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { Card, Fault } from "../../ui/parts.tsx";
import { shareText } from "../../ui/sharing.ts";
import { PuzzleMenu } from "./PuzzleMenu.tsx";
import type { Puzzles } from "./puzzles.ts";
import { daily, dayName, endless, isOver, type Round } from "./rounds.ts";

const words = text.puzzles;

interface Props {
  readonly puzzles: Puzzles;
  readonly round: Round;
}

export function PuzzleDock({ puzzles }: Pick<Props, "puzzles">): VNode {
  const [round, trouble] = [puzzles.round.value, puzzles.trouble.value];
  if (puzzles.mode.value.menuOpen) return <PuzzleMenu puzzles={puzzles} />;
  if (round === "loading")
    return (
      <Card title={words.title}>
        {trouble ? <Fault trouble={trouble} /> : <progress aria-label={words.title} />}
      </Card>
    );
  if (round === "none")
    return (
      <Card title={words.missed} body={words.noneMissed}>
        <div class="row">
          <button class="primary" onClick={() => puzzles.open(endless(undefined))}>
            {words.more}
          </button>
        </div>
      </Card>
    );
  if (puzzles.summing.value) return <Summary puzzles={puzzles} round={round} />;
  if (puzzles.step.verdict)
    return (
      <Card
        title={pageText.practice.missed}
        body={faultOf(puzzles, round)}
        onBack={() => puzzles.again()}
      >
        <button class="primary" onClick={() => puzzles.again()}>
          {pageText.practice.again}
        </button>
      </Card>
    );
  return (
    <>
      <Tools puzzles={puzzles} round={round} />
      <ThrowControls source={puzzles} view={puzzles.view.value} />
    </>
  );
}

function faultOf({ step }: Puzzles, round: Round): string | undefined {
  const { verdict, layout } = step;
  if (!verdict?.fault) return undefined;
  const told = describeVerdict(verdict, step);
  if (verdict.fault !== "tooFew" && verdict.fault !== "tooMany") return told;
  return `${words.came(countFor(1, layout.stones), round.layout.left === 1)} ${told}`;
}

/** A throw after the tries are over is told of by itself. */
function titleOf({ step: { verdict }, counted }: Puzzles, tries: readonly boolean[]): string {
  if (verdict && !counted) return verdict.fault ? pageText.practice.missed : pageText.practice.made;
  return tries.includes(true) ? words.madeIn(tries.length) : words.notMade;
}

function Tools({ puzzles, round }: Props): VNode | null {
  const over = isOver(puzzles.tries.value);
  const disabled = !puzzles.view.value.aiming;
  // A day's shot cannot be given up by a slip of the thumb.
  if (!over && round.day !== undefined) return null;
  return (
    <div class="row choices tools">
      {puzzles.mode.value.hinted && round.next ? (
        <button disabled={disabled} onClick={() => puzzles.open(round.next!)}>
          {words.next}
        </button>
      ) : (
        <button
          disabled={disabled || puzzles.mode.value.hinted !== undefined}
          onClick={() => puzzles.showAnswer()}
        >
          {over ? words.answer : words.giveUp}
        </button>
      )}
      <button
        disabled={disabled}
        onClick={() =>
          over ? (puzzles.summing.value = true) : puzzles.set({ menuOpen: true, list: "themes" })
        }
      >
        {over ? words.done : words.byTheme}
      </button>
    </div>
  );
}

/** It tells how the tries went, and nothing of the shot. */
function resultOf(day: number, tries: readonly boolean[], standing: string | undefined): string {
  const marks = tries.map((made) => (made ? "🟩" : "⬜")).join("");
  const score = `🥌 ${marks} ${tries.includes(true) ? tries.length : "X"}/${TRIES}`;
  const link = forOthers(siteUrl(`?daily=${dateOf(day)}`));
  return [
    `${text.appName} · ${dayName(day)}`,
    [score, standing].filter(Boolean).join(" · "),
    link,
  ].join("\n");
}

function Summary({ puzzles, round }: Props): VNode {
  const tries = puzzles.tries.value;
  const { day, next } = round;
  const standing = round.standing?.();
  const fault = faultOf(puzzles, round);
  const waiting = day !== undefined && day < today();
  return (
    <Card
      title={titleOf(puzzles, tries)}
      aside={standing}
      body={[fault, round.lesson, day === today() && words.tomorrow].filter(Boolean).join(" ")}
    >
      <div class="row small">
        <button onClick={() => puzzles.showAnswer()}>{words.answer}</button>
        <button
          class={day === undefined ? "primary" : undefined}
          onClick={() => puzzles.open(waiting ? daily(today()) : (next ?? endless(undefined)))}
        >
          {waiting ? words.today : next ? words.next : words.more}
        </button>
        {day !== undefined && (
          <button
            class="primary"
            onClick={() => shareText(resultOf(day, tries, standing), puzzles.notices)}
          >
            {text.share.send}
          </button>
        )}
      </div>
    </Card>
  );
}
