import type { VNode } from "preact";
import { isTimed } from "../../../../shared/match/settings.ts";
import { peopleIn } from "../../../connection/people.ts";
import { onTheClock } from "../../../connection/snapshot.ts";
import type { View } from "../../../connection/view.ts";
import { NoticeStack } from "../../../sheet/controls/NoticeStack.tsx";
import type { SheetSource } from "../../../sheet/input.ts";
import { matchBegun } from "../../../sheet/match-state.ts";
import { text } from "../../../strings/text.ts";
import { IconButton } from "../../../ui/parts.tsx";
import type { GameProps, MatchController } from "../controller.ts";
import type { Hint } from "../hints.ts";
import { CarryOn } from "../offline/OfflineCard.tsx";
import type { SpareCopy } from "../offline/spare-copy.ts";
import { EventNotice } from "./EventCards.tsx";
import { RequestNotice } from "./people/Requests.tsx";
import { InvitePanel } from "./setup/Invite.tsx";
import { TimeWarning, TurnClock } from "./TurnClock.tsx";

const wordsOf = (hint: Hint, { state: { settings }, fewWeights }: View): string =>
  hint === "throw" && settings.delivery === "hand"
    ? text.hints.hand
    : text.hints[hint](settings.guide === true, fewWeights);

interface Props {
  readonly game: MatchController;
  readonly sheet: SheetSource;
  readonly spare?: SpareCopy;
}

/** What lies over the ice in a match. */
export function IceOverlay({ game, sheet, spare }: Props): VNode {
  const view = game.view.value;
  const { status, problem } = game.connection;
  // With no room yet, or on the home card, the card itself reports connection trouble.
  const saidByCard = !view || (game.atHome && game.connection.unreachable?.value);
  const trouble =
    !saidByCard &&
    status.value === "reconnecting" &&
    (navigator.onLine ? text.connection.reconnecting : text.offline.title);
  const hint =
    view?.aiming && !game.inviting.value && !game.notices.message.value && game.hints.current.value;
  const state = view?.state;
  const meanwhile = !state ? "" : onTheClock(state) ? text.club.clockRuns : text.connection.safe;
  const skip = view?.seeingAgain ? (
    <button class="chip" onClick={() => game.again.stop()}>
      {text.hud.skip}
    </button>
  ) : undefined;
  return (
    <>
      {state && game.inviting.value && <InvitePanel game={game} code={state.code} />}
      {view && !game.inviting.value && <Corner game={game} view={view} />}
      <div role="status">
        {hint && <p class="hint">{wordsOf(hint, view!)}</p>}
        {view && isTimed(state!.settings) && <TimeWarning game={game} view={view} />}
      </div>
      <NoticeStack source={sheet} notices={game.notices} chips={skip}>
        {view?.state.event && !trouble && <EventNotice game={game} view={view} />}
        {view && !trouble && <RequestNotice game={game} view={view} />}
        {trouble && (
          <div class="notice">
            <p class="copyable">{`${trouble} ${problem.value ?? meanwhile}`}</p>
            {game.connection.unreachable?.value && <CarryOn spare={spare} />}
          </div>
        )}
      </NoticeStack>
    </>
  );
}

/** The controls at the foot of the rail, where no stone lies. */
function Corner({ game, view }: GameProps): VNode {
  const { state, seated, picture, panel, ownFeat, waiting } = view;
  const idle =
    !picture.sliding && !picture.suspense && ["controls", "result", "final"].includes(panel.kind);
  return (
    <div class="corner-chips">
      <TurnClock game={game} view={view} />
      {peopleIn(state).length > 1 && seated && !waiting && (
        <IconButton
          icon="speech"
          class="chip"
          label={text.team.say}
          onClick={() => game.open(panel.kind === "phrases" ? undefined : "phrases")}
        />
      )}
      {ownFeat && panel.kind !== "final" && (
        <IconButton
          icon="share"
          class="chip"
          label={text.share.title}
          onClick={() => game.open(panel.kind === "share" ? undefined : "share")}
        />
      )}
      {idle && matchBegun(state) && (
        <IconButton
          icon="again"
          class="chip"
          label={text.hud.seeAgain}
          onClick={() => game.seeAgain()}
        />
      )}
    </div>
  );
}
