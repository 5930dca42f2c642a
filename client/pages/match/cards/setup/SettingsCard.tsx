import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { SETTING_VALUES } from "../../../../../shared/match/options.ts";
import { policyOf } from "../../../../../shared/match/policy.ts";
import { bringsGuide, type Format } from "../../../../../shared/match/presets.ts";
import { FormatButton } from "../../../../../shared/ui/SeatChoices.tsx";
import { chosenFormat } from "../../../../common/matches/computer-choice.ts";
import {
  aboutFormat,
  Details,
  nameFormat,
  Presets,
  TimingOptions,
} from "../../../../common/matches/FormatOptions.tsx";
import { matchBegun } from "../../../../sheet/match-state.ts";
import { text } from "../../../../strings/text.ts";
import { Card, Options } from "../../../../ui/parts.tsx";
import type { GameProps } from "../../controller.ts";

const words = text.settings;

export const titleOf = (format: Format): string =>
  `${nameFormat(format)} · ${words.ends(format.ends)}`;

export const SettingsChip = ({ game, view: { state } }: GameProps): VNode => (
  <FormatButton
    text={text}
    format={chosenFormat(state.settings)}
    disabled={matchBegun(state) || state.locked}
    onClick={() => game.open("settings")}
  />
);

/** Each tap is sent at once, and the buttons show the settings that the room reports. */
export function SettingsCard({ game, view }: GameProps): VNode {
  const { settings, fromPosition } = view.state;
  const fixed = policyOf(view.state).fixedSettings;
  const [detailed, setDetailed] = useState(fixed !== undefined);
  const [timing, setTiming] = useState(false);
  const guided = bringsGuide(settings.computer?.level) && settings.guide === true;
  const format = chosenFormat(settings);
  const onChange = (change: Partial<Format>): unknown =>
    game.setFormat(guided ? { ...change, guide: true } : change);
  const close = (): void => game.open(undefined);
  if (timing)
    return (
      <Card title={text.clock.card} body={text.clock.about} onClose={close}>
        <TimingOptions timing={settings} onChange={(change) => game.send("configure", change)} />
        <button class="primary" onClick={close}>
          {words.done}
        </button>
      </Card>
    );
  return (
    <Card title={titleOf(format)} body={aboutFormat(format, detailed)} onClose={close}>
      {detailed ? (
        <>
          <Details format={format} onChange={onChange} fixed={fixed} guided={guided} />
          <div class="row wide-first choices options foot">
            <Options
              label={words.groups.pace}
              values={SETTING_VALUES.pace}
              chosen={settings.pace}
              show={(pace) => words.pace[pace]}
              onChoose={(pace) => game.send("configure", { pace })}
            />
            <button
              disabled={view.state.onDevice}
              aria-pressed={settings.listed}
              onClick={() => game.send("configure", { listed: !settings.listed })}
            >
              {text.club.list}
            </button>
          </div>
        </>
      ) : (
        <>
          <Presets format={format} onChange={onChange} />
          <div class="row small">
            <button onClick={() => setDetailed(true)}>{words.details}</button>
            {!view.state.onDevice && (
              <button onClick={() => setTiming(true)}>{text.clock.card}</button>
            )}
            <button class="primary" onClick={close}>
              {words.done}
            </button>
          </div>
        </>
      )}
      {settings.computer && !view.state.onDevice && (
        <button onClick={() => game.send("configure", { computer: null, guide: format.guide })}>
          {text.computer.remove}
        </button>
      )}
      {fromPosition && (
        <button onClick={() => game.send("configure", { position: null })}>
          {words.fromStart}
        </button>
      )}
    </Card>
  );
}
