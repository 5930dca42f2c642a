import type { VNode } from "preact";
import { DRILL_NAMES } from "../../../shared/analysis/tasks/drills.ts";
import { PlayOut } from "../../common/practice/PlayOut.tsx";
import { addToLessonLink, practiceLink } from "../../common/practice/link.ts";
import type { Practice } from "../../common/practice/practice.ts";
import { IceOptions } from "../../common/practice/tools.tsx";
import { forOthers } from "../../device/address.ts";
import { leaveTo } from "../../device/leaving.ts";
import { drillsMade } from "../../device/progress.ts";
import { ViewRow } from "../../sheet/controls/ViewRow.tsx";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { Card, SoundButton } from "../../ui/parts.tsx";
import { HelpRow, Row, Rows } from "../../ui/Rows.tsx";
import { invite } from "../../ui/sharing.ts";

const words = pageText.practice;

interface Props {
  readonly practice: Practice;
}

const closing = (practice: Practice) => (): void =>
  practice.set({ menuOpen: false, list: undefined });

export function PracticeMenu({ practice }: Props): VNode {
  const { list } = practice.mode.value;
  if (list === "drills") return <Drills practice={practice} />;
  if (list === "manner") return <Manner practice={practice} />;
  if (list === "position") return <Position practice={practice} />;
  return (
    <Card title={words.title} tools={<SoundButton />} onClose={closing(practice)}>
      <Rows>
        <Row
          icon="target"
          label={words.allDrills}
          onClick={() => practice.set({ list: "drills" })}
        />
        <Row icon="plus" label={words.emptySheet} onClick={() => practice.begin(undefined)} />
        <Row
          icon="tune"
          label={text.menu.manner}
          onClick={() => practice.set({ list: "manner" })}
        />
        <Row
          icon="chart"
          label={words.situation}
          onClick={() => practice.set({ menuOpen: false, settingUp: true })}
        />
        <Row
          icon="share"
          label={words.usePosition}
          note={words.aboutUsing}
          onClick={() => practice.set({ list: "position" })}
        />
        <ViewRow view={practice.view.value} />
        <HelpRow />
      </Rows>
    </Card>
  );
}

function Position({ practice }: Props): VNode {
  const { layout, notices } = practice;
  return (
    <Card title={words.usePosition} onClose={closing(practice)}>
      <Rows>
        <Row
          icon="share"
          label={words.share}
          onClick={() => invite(forOthers(practiceLink(layout)), notices)}
        />
        <Row
          icon="book"
          label={pageText.lessons.addTo}
          onClick={() => leaveTo(addToLessonLink(layout))}
        />
      </Rows>
      <p>{words.playMatch(layout.left)}</p>
      <PlayOut layout={layout} />
    </Card>
  );
}

function Drills({ practice }: Props): VNode {
  const made = drillsMade();
  return (
    <Card
      title={words.allDrills}
      aside={text.train.drillsMade(made.length, DRILL_NAMES.length)}
      onClose={closing(practice)}
    >
      <Rows>
        {DRILL_NAMES.map((drill) => (
          <Row
            key={drill}
            icon={made.includes(drill) ? "done" : "target"}
            class={made.includes(drill) ? "made" : undefined}
            label={words.drills[drill][0]}
            note={made.includes(drill) ? words.made : words.drills[drill][1]}
            onClick={() => practice.begin(drill)}
          />
        ))}
      </Rows>
    </Card>
  );
}

/** How the free sheet is played. */
function Manner({ practice }: Props): VNode {
  const { byHand = false, sweeping = false } = practice.layout;
  return (
    <Card title={text.menu.manner} onClose={closing(practice)}>
      <IceOptions practice={practice} />
      <Rows>
        <Row
          icon="play"
          label={text.settings.delivery.hand}
          aria-pressed={byHand}
          onClick={() => practice.choose({ byHand: !byHand })}
        />
        <Row
          icon="tune"
          label={text.sweeping.setting}
          aria-pressed={sweeping}
          onClick={() => practice.choose({ sweeping: !sweeping })}
        />
      </Rows>
    </Card>
  );
}
