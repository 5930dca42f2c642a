import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LEVELS, SETTING_VALUES } from "../../../shared/match/settings.ts";
import { leaveFor } from "../../device/leaving.ts";
import { text } from "../../strings/text.ts";
import { Card, Options } from "../../ui/parts.tsx";
import { computerChoice, type ComputerChoice } from "../computer-choice.ts";
import type { GameProps } from "../controller.ts";

const LENGTHS = [2, 4, 6, 8, 10];

export function ComputerCard({ game, view }: GameProps): VNode {
  const [offered] = useState(() => computerChoice(view.state.settings));
  const [draft, setDraft] = useState(offered);
  const lengths = [...new Set([...LENGTHS, offered.ends])].toSorted((a, b) => a - b);
  const words = text.settings;
  const row = <Name extends keyof ComputerChoice>(
    name: Name,
    values: readonly ComputerChoice[Name][],
  ) => ({
    label: words.groups[name],
    values,
    chosen: draft[name],
    onChoose: (value: ComputerChoice[Name]) => setDraft({ ...draft, [name]: value }),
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
        {...row("ends", lengths)}
        nameOf={words.ends}
        show={(ends) => (
          <>
            {ends}
            {lengths.length === LENGTHS.length && <small> {words.ends(ends).split(" ")[1]}</small>}
          </>
        )}
      />
      <Options
        {...row("delivery", SETTING_VALUES.delivery)}
        show={(each) => words.delivery[each]}
      />
      <div class="row wide-last foot">
        <button onClick={() => leaveFor("?practice")}>{text.practice.title}</button>
        <button class="primary" onClick={() => game.playComputer(draft)}>
          {text.computer.start}
        </button>
      </div>
    </Card>
  );
}
