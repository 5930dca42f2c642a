import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { SHORT_LESSONS } from "../../../shared/puzzles/short-lessons.ts";
import { copies } from "../../common/lessons/copies.ts";
import { Draft } from "../../common/lessons/draft.ts";
import { readLesson } from "../../common/lessons/files.ts";
import { ownLessons } from "../../common/lessons/keys.ts";
import { leadTo, leaveFor } from "../../device/leaving.ts";
import { pageText } from "../../strings/page-text.ts";
import { FileRow } from "../../ui/FileRow.tsx";
import { Frame } from "../../ui/Frame.tsx";
import { Notices } from "../../ui/notices.ts";
import { Row, Rows } from "../../ui/Rows.tsx";
import { useAnswer } from "../../ui/use-answer.ts";

const words = pageText.lessons;

/** The lessons that come with the game, those that this device has opened, and those that it has made. */
export function LessonsPage(): VNode {
  const [notices] = useState(() => new Notices());
  const own = ownLessons();
  const { answer: kept = [] } = useAnswer("lessons", () => copies.all());
  const opened = kept.filter(({ id }) => !own.some((each) => each.id === id));
  const open = (file: File): void =>
    void readLesson(file).then(
      (lesson) => {
        const taken = own.some(({ title }) => title === lesson.title);
        leaveFor(`?coach=${(taken ? Draft.copy(lesson) : Draft.make(lesson)).id}`);
      },
      (error: Error) => notices.warn(error.message),
    );
  return (
    <Frame title={words.title} place="train" notices={notices}>
      <div class="column">
        <Rows>
          {opened.map(({ id, lesson }) => (
            <Row
              icon="people"
              label={lesson.title}
              note={words.steps(lesson.steps.length)}
              onClick={leadTo(`?lesson=${id}`)}
            />
          ))}
          {SHORT_LESSONS.map((name) => (
            <Row
              icon="book"
              label={words.short[name].title}
              note={words.steps(words.short[name].steps.length)}
              onClick={leadTo(`?lesson=${name}`)}
            />
          ))}
        </Rows>
      </div>
      <div class="column">
        <h2>{words.forCoaches}</h2>
        <Rows>
          {own.map(({ id, title }) => (
            <Row icon="pencil" label={title} onClick={leadTo(`?coach=${id}`)} />
          ))}
          <Row icon="plus" label={words.make} note={words.aboutMaking} onClick={leadTo("?coach")} />
          <FileRow onFile={open} />
        </Rows>
      </div>
    </Frame>
  );
}
