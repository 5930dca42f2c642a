import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  LEVELS,
  SETTING_VALUES,
  type Level,
  type Settings,
} from "../../../shared/match/settings.ts";
import { leaveFor } from "../../device/address.ts";
import { text } from "../../strings/text.ts";
import { Card, Options } from "../../ui/parts.tsx";
import type { GameProps } from "../controller.ts";

type Draft = Pick<Settings, "rules" | "ends" | "delivery"> & { readonly level: Level };

/** What is offered first. */
export const GOOD_GAME = {
  rules: "world",
  ends: 4,
  delivery: "pro",
  computer: { team: 2, level: "club" },
} as const satisfies Partial<Settings>;
const LENGTHS = [2, 4, 6, 8, 10];

export function ComputerCard({ game }: GameProps): VNode {
  const { computer, ...usual } = GOOD_GAME;
  const [draft, setDraft] = useState<Draft>({ ...usual, level: computer.level });
  const { level, ...settings } = draft;
  const words = text.settings;
  const row = <Name extends keyof Draft>(name: Name, values: readonly Draft[Name][]) => ({
    label: words.groups[name],
    values,
    chosen: draft[name],
    onChoose: (value: Draft[Name]) => setDraft({ ...draft, [name]: value }),
  });
  return (
    <Card
      title={text.computer.title}
      body={words.about[draft.rules]}
      onClose={() => game.open(undefined)}
    >
      <Options {...row("level", LEVELS)} show={(each) => text.computer.levels[each]} />
      <Options {...row("rules", SETTING_VALUES.rules)} show={(each) => words.rules[each]} />
      <Options
        {...row("ends", LENGTHS)}
        show={(ends) => (
          <>
            {ends}
            <small> {words.ends(ends).split(" ")[1]}</small>
          </>
        )}
      />
      <Options
        {...row("delivery", SETTING_VALUES.delivery)}
        show={(each) => words.delivery[each]}
      />
      <div class="row wide-last foot">
        <button onClick={() => leaveFor("?practice")}>{text.practice.title}</button>
        <button class="primary" onClick={() => game.playComputer(level, settings)}>
          {text.computer.start}
        </button>
      </div>
    </Card>
  );
}
