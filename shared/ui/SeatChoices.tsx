/** The buttons of the first card. The server writes them into the page, and the page then draws them live. */
import type { ButtonHTMLAttributes, ComponentChildren, VNode } from "preact";
import { TEAMS } from "../curling/stones.ts";
import type { Format } from "../match/presets.ts";
import { seatOf } from "../protocol/room.ts";
import type { Strings } from "../strings/languages/en.ts";
import { formatInShort } from "../strings/names.ts";
import { NotedButton } from "./NotedButton.tsx";

type Plain = "code" | "both" | "watch" | "practice";

export interface TeamChoice extends ButtonHTMLAttributes {
  readonly name: string;
  /** Who is on it, and whatever else is worth knowing. */
  readonly notes: readonly ComponentChildren[];
}

interface Props {
  readonly text: Strings;
  readonly teams: readonly TeamChoice[];
  /** What the plain buttons do. A served card has no script. */
  readonly buttons?: Readonly<Record<Plain, ButtonHTMLAttributes>>;
  readonly invite: VNode;
  readonly computer: VNode;
  readonly settings: VNode;
  /** The list of who is here, and the button that leads to more. */
  readonly roster?: VNode | false;
  readonly people?: VNode | false;
}

/** A tap on the served card is passed on to the live button with the same `data-choice`. */
export function SeatChoices({ text, teams, buttons, ...parts }: Props): VNode {
  const plain = (choice: Plain, label: string, look?: string): VNode => (
    <button class={look} data-choice={choice} {...buttons?.[choice]}>
      {label}
    </button>
  );
  return (
    <>
      {plain("code", text.invite.haveCode, "bare corner")}
      {parts.roster}
      <div class="row teams">
        {TEAMS.map((team) => {
          const { name, ...button } = teams[team - 1]!;
          const [seat, label] = [seatOf(team), text.seats.named(team, name)];
          return (
            <NotedButton key={team} class={seat} data-choice={seat} aria-label={label} {...button}>
              {name}
            </NotedButton>
          );
        })}
      </div>
      <div class={parts.people ? "row small opponents and-people" : "row small opponents"}>
        {parts.invite}
        {parts.computer}
        {parts.people}
      </div>
      <div class="row small others">
        {plain("both", text.seats.both)}
        {plain("watch", text.seats.watch)}
        {plain("practice", text.practice.title)}
        {parts.settings}
      </div>
    </>
  );
}

type FormatProps = ButtonHTMLAttributes & { readonly text: Strings; readonly format: Format };

/** It names the game, and opens the settings. */
export function FormatButton({ text, format, ...button }: FormatProps): VNode {
  const [name, ends] = [formatInShort(format, text), text.settings.ends(format.ends)];
  const label = `${name} · ${ends}: ${text.settings.title}`;
  return (
    <NotedButton data-choice="settings" aria-label={label} notes={[ends]} {...button}>
      {name}
    </NotedButton>
  );
}
