import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { forOthers, linkTo } from "../../../../device/address.ts";
import { nameOf } from "../../../../sheet/match-state.ts";
import { text } from "../../../../strings/text.ts";
import { PushOffer } from "../../../../ui/PushButtons.tsx";
import { shareText } from "../../../../ui/sharing.ts";
import type { GameProps } from "../../controller.ts";

/** Lets a player who is waiting for an absent team send them a reminder, and ask to be notified. */
export function Nudge({ game, view: { state } }: GameProps): VNode {
  // The picture is painted in advance, since a browser shares only straight from a tap.
  const picture = useRef<File | undefined>(undefined);
  useEffect(() => {
    let wanted = true;
    picture.current = undefined;
    import("../../../../sheet/sharing/postcard.ts")
      .then(({ turnCardOf }) => turnCardOf(state))
      .then(
        (file) => wanted && (picture.current = file),
        () => {},
      );
    return () => void (wanted = false);
  }, [state.matchId, state.shot]);

  const score = state.teams.map(({ name, total }) => `${name} ${total}`).join(", ");
  const message = `${text.push.nudge(nameOf(state, state.turnTeam))} ${score}\n${forOthers(linkTo(state.code))}`;
  return (
    <div class="row nudge">
      <button onClick={() => shareText(message, game.notices, picture.current)}>
        {text.push.share}
      </button>
      {game.hasThrown && <PushOffer notices={game.notices} label={text.push.offer} />}
    </div>
  );
}
