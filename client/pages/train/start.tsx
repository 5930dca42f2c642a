import type { VNode } from "preact";
import { DRILL_NAMES } from "../../../shared/analysis/tasks/drills.ts";
import { NotedButton } from "../../../shared/ui/NotedButton.tsx";
import { leadTo } from "../../device/leaving.ts";
import { drillsMade, lessonTaken } from "../../device/progress.ts";
import { recall } from "../../device/storage.ts";
import { streak, today, triesOn } from "../../device/streak.ts";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { Frame, showText } from "../../ui/Frame.tsx";
import { HelpRow, Row, Rows } from "../../ui/Rows.tsx";

const words = text.train;

/** The lesson leads until it has been taken, then the easiest puzzles, and then today's shot. */
function TrainPage(): VNode {
  const made = triesOn(today()).includes(true);
  const aboutToday = [
    made && pageText.practice.made,
    streak() > 0 ? text.puzzles.streak(streak()) : text.puzzles.aboutToday,
  ];
  const lesson = {
    label: pageText.lesson.title,
    note: words.aboutLesson,
    onClick: leadTo("?learn"),
  };
  const daily = {
    label: text.puzzles.today,
    note: aboutToday.filter(Boolean).join(" "),
    onClick: leadTo("?daily"),
  };
  const puzzles = {
    label: text.puzzles.title,
    note: words.aboutPuzzles,
    onClick: leadTo("?puzzles"),
  };
  const lead = !lessonTaken() ? lesson : recall("puzzles") ? daily : puzzles;
  return (
    <Frame title={text.places.train} place="train">
      <NotedButton class="primary play-now" notes={[lead.note]} onClick={lead.onClick}>
        {lead.label}
      </NotedButton>
      <div class="column">
        <Rows>
          {lead !== daily && <Row icon="calendar" {...daily} />}
          {lead !== puzzles && <Row icon="bulb" {...puzzles} />}
          <Row
            icon="target"
            label={pageText.practice.allDrills}
            note={words.drillsMade(drillsMade().length, DRILL_NAMES.length)}
            onClick={leadTo("?practice&drill")}
          />
          <Row
            icon="plus"
            label={pageText.practice.title}
            note={words.aboutPractice}
            onClick={leadTo("?practice")}
          />
        </Rows>
      </div>
      <div class="column">
        <Rows>
          <Row
            icon="computer"
            label={text.computer.title}
            note={words.aboutComputer}
            onClick={leadTo("?choose")}
          />
          <Row
            icon="book"
            label={pageText.lessons.title}
            note={pageText.lessons.about}
            onClick={leadTo("?lesson")}
          />
          {lead !== lesson && <Row icon="play" {...lesson} />}
          <HelpRow />
        </Rows>
      </div>
    </Frame>
  );
}

export const start = (): void => showText(<TrainPage />);
