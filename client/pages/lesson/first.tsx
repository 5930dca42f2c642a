/** The lesson for someone who has never curled. */
import type { VNode } from "preact";
import { clamp } from "../../../shared/math.ts";
import { firstLesson } from "../../../shared/puzzles/first-lesson.ts";
import { computerChoice, settingsFor } from "../../common/matches/computer-choice.ts";
import { showPractice } from "../../common/practice/page.tsx";
import { linkTo, siteUrl } from "../../device/address.ts";
import { showAddress } from "../../device/history.ts";
import { moveTo } from "../../device/leaving.ts";
import { pageEffect } from "../../device/page-life.ts";
import { noteLesson, noteLessonStep } from "../../device/progress.ts";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { Card } from "../../ui/parts.tsx";
import { Attempt, Head } from "./parts.tsx";
import { Pupil } from "./pupil.ts";

const words = pageText.lesson;

interface Props {
  readonly pupil: Pupil;
}

function leave(url: string): void {
  noteLesson("skipped");
  moveTo(url, "replaceState");
}

const play = (): void => leave(linkTo(undefined, settingsFor(computerChoice())));

const onward = (): string =>
  computerChoice().delivery === "hand" ? `${words.onward} ${words.byHand}` : words.onward;

const Top = ({ pupil }: Props): VNode => (
  <Head pupil={pupil}>
    <button class="quiet" onClick={() => leave(siteUrl())}>
      {pupil.passed.value && pupil.onLast ? text.menu.home : words.skip}
    </button>
  </Head>
);

function Dock({ pupil }: Props): VNode {
  if (pupil.passed.value)
    return (
      <Card
        body={pupil.onLast ? onward() : undefined}
        title={pupil.onLast ? words.finished : pageText.practice.made}
      >
        <button
          class="primary big"
          onClick={pupil.onLast ? play : () => pupil.open(pupil.at.value + 1)}
        >
          {pupil.onLast ? text.computer.title : words.next}
        </button>
      </Card>
    );
  return <Attempt pupil={pupil} />;
}

export function startFirstLesson(query: URLSearchParams): void {
  const pupil = new Pupil(firstLesson(words));
  pupil.open(clamp(parseInt(query.get("learn")!) || 1, 1, pupil.lesson.steps.length) - 1);
  pageEffect(() =>
    showAddress(siteUrl(pupil.at.value > 0 ? `?learn=${pupil.at.value + 1}` : "?learn")),
  );
  pageEffect(() => noteLessonStep(pupil.at.value + 1));
  pageEffect(() => void (pupil.onLast && pupil.passed.value && noteLesson("done")));
  showPractice(pupil, { head: <Top pupil={pupil} />, dock: <Dock pupil={pupil} /> });
}
