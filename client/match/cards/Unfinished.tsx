import type { VNode } from "preact";
import { linkTo } from "../../device/address.ts";
import { text } from "../../strings/text.ts";
import type { GameProps } from "../controller.ts";
import { roomInUse } from "../people.ts";

/** This device's other matches, for as long as nobody has come to this room or thrown in it. */
export function Unfinished({ game, view }: GameProps): VNode | null {
  const matches = game.unfinished?.value ?? [];
  if (matches.length === 0 || roomInUse(view.state)) return null;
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
