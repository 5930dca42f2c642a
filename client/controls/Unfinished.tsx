import type { VNode } from "preact";
import { linkTo } from "../address.ts";
import { peopleIn } from "../model/people.ts";
import { matchBegun } from "../net/snapshot.ts";
import { text } from "../strings.ts";
import type { GameProps } from "./parts.tsx";

/** This device's other matches, for as long as nobody has come to this room or thrown in it. */
export function Unfinished({ game, view }: GameProps): VNode | null {
  const matches = game.unfinished?.value ?? [];
  if (matches.length === 0 || matchBegun(view.state) || peopleIn(view.state).length > 1)
    return null;
  return (
    <div class="unfinished">
      {matches.map(({ code, outline: { end, teams }, yourTurn }) => (
        <button
          key={code}
          class={yourTurn ? "due" : undefined}
          onClick={() => location.assign(linkTo(code))}
        >
          <span>{text.unfinished.continue(code)}</span>
          <small>{text.unfinished.standing(end, teams[0]!.total, teams[1]!.total, yourTurn)}</small>
        </button>
      ))}
    </div>
  );
}
