/** Small pieces that several controls share. */
import type { ButtonHTMLAttributes, ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Team } from "../../shared/curling/stones.ts";
import { onBack } from "../device/leaving.ts";
import { muted, toggleMuted } from "../device/preferences.ts";
import { text } from "../strings/text.ts";
import { Prose } from "./help/Prose.tsx";
import { Icon, type IconName } from "./Icon.tsx";
import type { NextStep, Trouble } from "./next-steps.ts";

interface CardProps {
  readonly title: string;
  /** The team that the card is about, which colours the title. */
  readonly team?: Team;
  readonly aside?: ComponentChildren;
  /** Text in large type, above the title. */
  readonly banner?: string;
  readonly body?: string;
  readonly onClose?: () => void;
  /** Icons, beside Close. */
  readonly tools?: ComponentChildren;
  /** Called by Back and Escape in place of `onClose`. */
  readonly onBack?: () => void;
  readonly children?: ComponentChildren;
}

/** While the caller is on the page, Back and Escape call `close`. */
export function useClosing(close: (() => void) | undefined): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => close && onBack("card", () => latest.current!()), [close !== undefined]);
}

/** A card takes the place of the controls, so it never hides the ice or blocks the page. */
export function Card({ title, team, aside, body, onClose, children, ...card }: CardProps): VNode {
  useClosing(card.onBack ?? onClose);
  return (
    <section class="card" aria-label={title}>
      <div class="copyable">
        {card.banner && <p class="banner">{card.banner}</p>}
        <header>
          <h2 data-team={team}>
            <Prose words={title} />
          </h2>
          {aside && <p>{aside}</p>}
        </header>
        {body && (
          <p class="lines">
            <Prose words={body} />
          </p>
        )}
      </div>
      {card.tools && <div class="card-tools">{card.tools}</div>}
      {onClose && (
        <IconButton icon="close" class="bare close" label={text.controls.close} onClick={onClose} />
      )}
      {children}
    </section>
  );
}

export const NextStepButton = ({
  nextStep,
}: {
  nextStep: NextStep | undefined;
}): VNode | undefined =>
  nextStep && (
    <button type="button" class="primary way" onClick={nextStep.go}>
      {nextStep.label}
    </button>
  );

export const Fault = ({ trouble }: { trouble: Trouble | undefined }): VNode | undefined =>
  trouble && (
    <div class="fault">
      <p role="alert" class="copyable">
        {trouble.message}
      </p>
      <NextStepButton nextStep={trouble.nextStep} />
    </div>
  );

interface OptionsProps<T> {
  readonly label: string;
  readonly values: readonly T[];
  readonly chosen: T | undefined;
  readonly show: (value: T) => ComponentChildren;
  /** A value's name for screen readers, where what is shown is not enough. */
  readonly nameOf?: (value: T) => string;
  readonly onChoose: (value: T) => void;
  readonly disabled?: boolean;
  /** The label is shown too, for values that do not speak for themselves. */
  readonly captioned?: boolean;
}

/** A row of buttons of which one is pressed. */
export const Options = <T,>({ label, values, chosen, show, ...row }: OptionsProps<T>): VNode => (
  <div
    class="row choices options"
    role="group"
    aria-label={label}
    data-caption={row.captioned ? label : undefined}
  >
    {values.map((value) => (
      <button
        key={value}
        aria-label={row.nameOf?.(value)}
        aria-pressed={value === chosen}
        disabled={row.disabled}
        onClick={() => row.onChoose(value)}
      >
        {show(value)}
      </button>
    ))}
  </div>
);

interface SwitchProps {
  readonly label: string;
  readonly on: boolean | undefined;
  onSwitch(on: boolean): void;
}

/** An on/off switch, in a row of its own. */
export const Switch = ({ label, on = false, onSwitch }: SwitchProps): VNode => (
  <div class="row options">
    <button class="switch" aria-pressed={on} onClick={() => onSwitch(!on)}>
      {label}
    </button>
  </div>
);

type IconProps = ButtonHTMLAttributes & { readonly icon: IconName; readonly label: string };

/** The `label` is for screen readers. */
export const IconButton = ({ icon, label, ...button }: IconProps): VNode => (
  <button aria-label={label} {...button}>
    <Icon name={icon} />
  </button>
);

export const SoundButton = (): VNode => (
  <IconButton
    icon={muted.value ? "muted" : "sound"}
    class="bare"
    label={text.controls.mute}
    aria-pressed={muted.value}
    onClick={toggleMuted}
  />
);
