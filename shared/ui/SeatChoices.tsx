/**
 * The buttons of the first card. The server writes them into the page, and the page then draws them
 * live. A tap on a served button is passed on to the live one with the same `data-choice`.
 */
import type { ButtonHTMLAttributes, ComponentChildren, VNode } from "preact";
import { TEAMS } from "../curling/stones.ts";
import type { Format } from "../match/presets.ts";
import { seatOf } from "../protocol/room.ts";
import type { Strings } from "../strings/languages/en.ts";
import { formatInShort } from "../strings/names.ts";
import { NotedButton } from "./NotedButton.tsx";

type Props = ButtonHTMLAttributes & { readonly text: Strings };

export interface TeamChoice extends ButtonHTMLAttributes {
  readonly name: string;
  /** Who is on the team, and whatever else is worth knowing. */
  readonly notes: readonly ComponentChildren[];
}

interface TeamsProps {
  readonly text: Strings;
  readonly teams: readonly TeamChoice[];
  /** Shown beside the teams' buttons. */
  readonly invite?: VNode | false;
}

export const Teams = ({ text, teams, invite }: TeamsProps): VNode => (
  <div class={invite ? "row teams and-invite" : "row teams"}>
    {TEAMS.map((team) => {
      const { name, ...button } = teams[team - 1]!;
      const [seat, label] = [seatOf(team), text.seats.named(team, name)];
      return (
        <NotedButton key={team} class={seat} data-choice={seat} aria-label={label} {...button}>
          {name}
        </NotedButton>
      );
    })}
    {invite}
  </div>
);

export const PlayNowButton = ({
  text,
  note,
  ...button
}: Props & { note: ComponentChildren }): VNode => (
  <NotedButton class="primary play-now" data-choice="play" notes={[note]} {...button}>
    {text.home.playNow}
  </NotedButton>
);

export const OtherSeat = ({ text, seat, ...button }: Props & { seat: "both" | "watch" }): VNode => (
  <button class="quiet" data-choice={seat} {...button}>
    {text.seats[seat]}
  </button>
);

/** A button that names the game and opens the settings. Without a `format`, it only opens the settings. */
export function FormatButton({ text, format, ...button }: Props & { format?: Format }): VNode {
  const game = format && `${formatInShort(format, text)} · ${text.settings.ends(format.ends)}`;
  const label = game && `${game}: ${text.settings.title}`;
  return (
    <button class="quiet" data-choice="settings" aria-label={label} {...button}>
      {game ?? text.settings.title}
    </button>
  );
}
