import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LEVELS } from "../../../../../shared/match/options.ts";
import {
  bringsGuide,
  type Format,
  formatOf,
  presetOf,
} from "../../../../../shared/match/presets.ts";
import { aboutFormat, Details, Presets } from "../../../../common/matches/FormatOptions.tsx";
import { leaveBack } from "../../../../device/leaving.ts";
import { COMPUTER_RINKS } from "../../../../sheet/computer-names.ts";
import { text } from "../../../../strings/text.ts";
import { Card, Options } from "../../../../ui/parts.tsx";
import type { MatchController } from "../../controller.ts";
import { playComputer } from "../../play-computer.ts";
import { Portrait } from "./Portrait.tsx";

const words = text.computer;

export function ComputerCard({
  game,
  onClose = () => game.open(undefined),
}: {
  game: MatchController;
  onClose?(): void;
}): VNode {
  // If the player came from the Train page, closing the card leads back there.
  const close = game.address.choose && game.atHome ? leaveBack : onClose;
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
    <Card title={words.title} body={about} onClose={close}>
      <Options
        label={text.settings.groups.level}
        values={LEVELS}
        chosen={level}
        show={(each) => (
          <span class="rival" data-name={COMPUTER_RINKS[each][3]}>
            <Portrait level={each} />
            {words.levels[each]}
          </span>
        )}
        nameOf={(each) => words.levels[each]}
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
