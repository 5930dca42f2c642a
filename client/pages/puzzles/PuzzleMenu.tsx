import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { THEMES } from "../../../shared/puzzles/puzzle.ts";
import { today, triesOn } from "../../device/streak.ts";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { Card, SoundButton } from "../../ui/parts.tsx";
import { HelpRow, Row, Rows } from "../../ui/Rows.tsx";
import { progress } from "./level.ts";
import type { Puzzles } from "./puzzles.ts";
import { daily, dayName, endless } from "./rounds.ts";

const words = text.puzzles;
const DAYS_SHOWN = 5;

interface Props {
  readonly puzzles: Puzzles;
}

export function PuzzleMenu({ puzzles }: Props): VNode {
  const { list } = puzzles.mode.value;
  const close = (): void => puzzles.set({ menuOpen: false, list: undefined });
  if (list === "days")
    return (
      <Card title={words.days} onClose={close}>
        <Days puzzles={puzzles} />
      </Card>
    );
  if (list === "themes")
    return (
      <Card title={words.byTheme} aside={words.level(progress().level)} onClose={close}>
        <Rows>
          {[undefined, ...THEMES].map((theme) => (
            <Row
              key={theme}
              icon="bulb"
              label={theme ? words.themes[theme] : words.anyTheme}
              onClick={() => puzzles.open(endless(theme))}
            />
          ))}
        </Rows>
      </Card>
    );
  return (
    <Card title={words.title} tools={<SoundButton />} onClose={close}>
      <Rows>
        <Row
          icon="bulb"
          label={words.byTheme}
          note={words.level(progress().level)}
          onClick={() => puzzles.set({ list: "themes" })}
        />
        <Row icon="calendar" label={words.days} onClick={() => puzzles.set({ list: "days" })} />
        <HelpRow />
      </Rows>
    </Card>
  );
}

function Days({ puzzles }: Props): VNode {
  const [shown, setShown] = useState(DAYS_SHOWN);
  return (
    <Rows>
      {Array.from({ length: shown }, (_, back) => today() - back).map((day) => {
        const made = triesOn(day).includes(true);
        return (
          <Row
            key={day}
            icon={made ? "done" : "calendar"}
            class={made ? "made" : undefined}
            label={day === today() ? words.todayShort : dayName(day)}
            note={made && pageText.practice.made}
            onClick={() => puzzles.open(daily(day))}
          />
        );
      })}
      <Row
        key="earlier"
        icon="more"
        label={words.earlier}
        onClick={() => setShown(shown + DAYS_SHOWN)}
      />
    </Rows>
  );
}
