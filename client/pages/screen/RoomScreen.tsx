import type { VNode } from "preact";
import { endFeat } from "../../../shared/analysis/feats.ts";
import { TEAMS } from "../../../shared/curling/stones.ts";
import { seatOf } from "../../../shared/protocol/room.ts";
import { cheerSince } from "../../connection/cheers.ts";
import { rosterOf } from "../../connection/people.ts";
import { eventLink, linkTo } from "../../device/address.ts";
import { nameOf } from "../../sheet/match-state.ts";
import { inArena } from "../../sheet/view-choice.ts";
import { howItEnded, matchResult } from "../../sheet/words/results.ts";
import { text } from "../../strings/text.ts";
import type { Moments } from "./moments.ts";
import { Again, Finish, Joining } from "./Parts.tsx";
import { Tile } from "./Tile.tsx";
import type { Watcher } from "./watcher.ts";

/** Whatever the players' own pages cheer is replayed, even if this one was too busy to show it. */
export function replayCheers({ feed }: Watcher, moments: Moments): void {
  feed.onChange(({ state, earlier }) => {
    if (!earlier || state.shot <= earlier.shot || state.phase === "sliding") return;
    if (!cheerSince(earlier, state)) return;
    const { matchId, lastShot, lastEnd, scoreboard } = state;
    const [shot, end] = [state.shot - 1, earlier.end];
    const { team, feat } = lastShot!;
    const scored = feat ? undefined : endFeat(scoreboard.at(-1)!, lastEnd!.hammer);
    moments.add({ matchId, highlight: { shot, end, team, feat, scored } });
  });
}

export function RoomScreen({ watcher, moments }: { watcher: Watcher; moments: Moments }): VNode {
  const view = watcher.view.value;
  const state = view?.state;
  const event = state?.event;
  return (
    <main class={`screen room${view && inArena(view) ? " televised" : ""}`}>
      <h1 class="spoken">{text.appName}</h1>
      <Tile watcher={watcher} label={event?.name} televised />
      <div class="table">
        {state?.winner ? (
          <Finish
            key={state.matchId}
            title={howItEnded(state) || text.hud.final}
            name={matchResult(state).title}
            colour={seatOf(state.winner)}
          />
        ) : (
          state &&
          TEAMS.map((team) => (
            <p class="roster" data-team={team}>
              <b>{nameOf(state, team)}</b> {rosterOf(state, team)}
            </p>
          ))
        )}
      </div>
      <Again moments={moments} />
      <Joining
        link={event ? eventLink(event.id) : linkTo(watcher.code)}
        code={event?.id ?? watcher.code}
        words={event || state?.locked ? text.screen.scanToFollow : text.screen.scanToPlay}
      />
    </main>
  );
}
