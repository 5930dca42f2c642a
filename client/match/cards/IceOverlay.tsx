import type { VNode } from "preact";
import { playsFor } from "../../../shared/protocol/room.ts";
import { NoticeStack } from "../../sheet/controls/NoticeStack.tsx";
import type { SheetSource } from "../../sheet/input.ts";
import { matchBegun } from "../../sheet/match-state.ts";
import { text } from "../../strings/text.ts";
import { IconButton } from "../../ui/parts.tsx";
import type { GameProps, MatchController } from "../controller.ts";
import { peopleIn } from "../people.ts";
import { onTheClock } from "../snapshot.ts";
import { InvitePanel } from "./Invite.tsx";

const CONFETTI = 36;

/** What lies over the ice in a match. */
export function IceOverlay({ game, sheet }: { game: MatchController; sheet: SheetSource }): VNode {
  const view = game.view.value;
  const { status, problem } = game.connection;
  const offline = !navigator.onLine && status.value !== "online";
  const trouble = offline
    ? text.offline.title
    : status.value === "reconnecting" && text.connection.reconnecting;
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
      {state?.winner &&
      !view!.seeingAgain &&
      playsFor(game.visit.playedAs ?? "watch", state.winner) ? (
        <div key={state.matchId} class={`confetti of-team${state.winner}`} aria-hidden="true">
          {Array.from({ length: CONFETTI }, (_, index) => (
            <i
              style={{
                left: `${(index * 61.8) % 100}%`,
                animationDelay: `${(index * 137) % 900}ms`,
              }}
            />
          ))}
        </div>
      ) : null}
      {state && game.inviting.value && <InvitePanel game={game} code={state.code} />}
      {view && !game.inviting.value && <Corner game={game} view={view} />}
      <div role="status">{hint && <p class="hint">{text.hints[hint]}</p>}</div>
      <NoticeStack source={sheet} notices={game.notices} chips={skip}>
        {trouble && (
          <div class="notice">
            <p class="copyable">{`${trouble} ${problem.value ?? meanwhile}`}</p>
          </div>
        )}
      </NoticeStack>
    </>
  );
}

/** At the foot of the rail, where no stone lies. */
function Corner({ game, view: { state, seated, picture, panel } }: GameProps): VNode {
  const idle = !picture.sliding && ["controls", "result", "final"].includes(panel.kind);
  return (
    <div class="corner-chips">
      {peopleIn(state).length > 1 && seated && (
        <IconButton
          icon="speech"
          class="chip"
          label={text.team.say}
          onClick={() => game.open(panel.kind === "phrases" ? undefined : "phrases")}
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
