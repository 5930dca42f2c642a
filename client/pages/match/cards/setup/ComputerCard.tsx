import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LEVELS } from "../../../../../shared/match/options.ts";
import {
  bringsGuide,
  type Format,
  formatOf,
  presetOf,
} from "../../../../../shared/match/presets.ts";
import { NotedButton } from "../../../../../shared/ui/NotedButton.tsx";
import { aboutFormat, Details, Presets } from "../../../../common/matches/FormatOptions.tsx";
import { roomInUse } from "../../../../connection/people.ts";
import { text } from "../../../../strings/text.ts";
import { Card, IconButton, Options } from "../../../../ui/parts.tsx";
import type { GameProps } from "../../controller.ts";
import { playComputer } from "../../play-computer.ts";

const words = text.computer;

/** In an empty room it starts the game. Anywhere else that would leave people, so it opens the card. */
export function ComputerButton({ game, view: { state } }: GameProps): VNode {
  const choose = (): void => game.open("computer");
  if (roomInUse(state) || state.phase === "over")
    return (
      <button data-choice="computer" disabled={state.locked} onClick={choose}>
        {words.title}
      </button>
    );
  const choice = game.computerChoice;
  const length =
    presetOf(choice) === "quick" && state.settings.pace === "brisk"
      ? words.quickLength
      : text.settings.ends(choice.ends);
  return (
    <div class="split">
      <NotedButton
        data-choice="computer"
        notes={[`${words.levels[choice.level]} · ${length}`]}
        onClick={() => playComputer(game, choice)}
      >
        {words.title}
      </NotedButton>
      <IconButton icon="tune" label={words.change} onClick={choose} />
    </div>
  );
}

export function ComputerCard({ game }: GameProps): VNode {
  const [draft, setDraft] = useState(game.computerChoice);
  const [detailed, setDetailed] = useState(false);
  const { level, ...format } = draft;
  function onChange(change: Partial<Format>): void {
    const stones = format.rules === "doubles" ? undefined : format.stones;
    setDraft({ ...formatOf({ ...format, stones, ...change }), level });
  }
  const about =
    presetOf(format) || detailed
      ? aboutFormat(format, detailed)
      : text.settings.summary(format).join(" · ");
  return (
    <Card title={words.title} body={about} onClose={() => game.open(undefined)}>
      <Options
        label={text.settings.groups.level}
        values={LEVELS}
        chosen={level}
        show={(each) => words.levels[each]}
        onChoose={(each) => setDraft({ ...draft, level: each })}
      />
      {detailed ? (
        <Details format={format} onChange={onChange} guided={bringsGuide(level)} />
      ) : (
        <Presets format={format} onChange={onChange} />
      )}
      <div class="row wide-last foot pinned">
        <button onClick={() => setDetailed(!detailed)}>
          {detailed ? text.settings.groups.preset : text.settings.details}
        </button>
        <button class="primary" onClick={() => playComputer(game, draft)}>
          {words.start}
        </button>
      </div>
    </Card>
  );
}
