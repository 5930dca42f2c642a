import type { VNode } from "preact";
import { type Team, TEAMS } from "../../../shared/curling/stones.ts";
import { isDrawing } from "../../../shared/match/button-draw.ts";
import { pointsOf } from "../../../shared/match/scoring.ts";
import { seatOf } from "../../../shared/protocol/room.ts";
import { isolated } from "../../../shared/strings/direction.ts";
import { peopleOn, throwerOf } from "../../connection/people.ts";
import type { Snapshot } from "../../connection/snapshot.ts";
import type { View } from "../../connection/view.ts";
import { Clock } from "../../sheet/controls/Clock.tsx";
import { holdsHammer, nameOf, teamOf } from "../../sheet/match-state.ts";
import { describeDraw } from "../../sheet/words/button-draw.ts";
import { endResult, matchResult } from "../../sheet/words/results.ts";
import { describeEnd, describeLie, throwerName } from "../../sheet/words/status.ts";
import { text } from "../../strings/text.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Fitted } from "./Fitted.tsx";
import { Ice } from "./Ice.tsx";
import type { Watcher } from "./watcher.ts";

/** What is going on, under it a detail, and whom it is about. */
function captionOf(view: View, forfeitIn: number | undefined): [string, string?, Team?] {
  const { state, picture, panel, hindrance } = view;
  const team = state.turnTeam;
  if (hindrance === "offline") return [text.connection.reconnecting];
  if (picture.suspense) return [text.hud.measure];
  if (state.phase === "over") return [matchResult(state).title];
  if (picture.sliding) return [throwerName(view, picture.sliding), text.hud.sliding, team];
  if (!picture.live) return [endResult(state, panel.end!, state.lastEnd?.hammer).title];
  if (state.event?.paused) return [text.screen.paused];
  const [late, other] = state.event?.missing ?? [];
  if (late) {
    const who = other ? text.screen.waitingForBoth : text.event.waitingFor([nameOf(state, late)]);
    return [
      who,
      forfeitIn ? text.screen.forfeitIn(Math.ceil(forfeitIn / 60)) : undefined,
      other ? undefined : late,
    ];
  }
  const thrower =
    throwerOf(state)?.player ?? peopleOn(state, team).find(({ connected }) => connected);
  const who = throwerName(view, { team, by: thrower?.name ?? "" });
  const detail = isDrawing(state) ? describeDraw(state).at(-1) : describeLie(view);
  return [text.hud[state.phase === "deciding" ? "toDecide" : "toThrow"](who), detail, team];
}

function Line({ state, team }: { state: Snapshot; team: Team }): VNode {
  const { name, total, stonesRemaining } = teamOf(state, team);
  const over = state.phase === "over";
  return (
    <div class={`line of-${seatOf(team)}${over && state.winner !== team ? " lost" : ""}`}>
      <span class="name">
        <Fitted words={name} />
      </span>
      <span class="stones">
        {Array.from({ length: over ? 0 : stonesRemaining }, () => (
          <i />
        ))}
        {!over && holdsHammer(state, team) && <Icon name="hammer" />}
      </span>
      <span class="ends">
        {state.scoreboard.slice(-10).map((score) => (
          <span>{pointsOf(score, team)}</span>
        ))}
      </span>
      <b>{total}</b>
    </div>
  );
}

function Countdown({ watcher }: { watcher: Watcher }): VNode | undefined {
  const left = watcher.feed.timeLeft.value;
  return left === undefined ? undefined : (
    <Clock left={left} of={watcher.feed.state.value!.settings.clock} />
  );
}

interface Props {
  readonly watcher?: Watcher;
  readonly label?: string;
  /** The view stays in the arena between throws. */
  readonly televised?: boolean;
}

/** One match: its score, its house, and who throws. Without a `watcher` it is hidden, and keeps its scene. */
export function Tile({ watcher, label, televised }: Props): VNode {
  const view = watcher?.view.value;
  const [caption, detail, team] = view
    ? captionOf(view, watcher.feed.forfeitIn.value)
    : [watcher?.connection.problem.value ?? text.connection.connecting];
  const end = view && (view.state.phase === "over" ? text.event.finished : describeEnd(view.state));
  return (
    <section class="tile" aria-label={label ?? text.appName} hidden={!watcher}>
      <header>
        <h2>
          <Fitted words={[label && isolated(label), end].filter(Boolean).join(" · ")} />
        </h2>
        {view && TEAMS.map((each) => <Line state={view.state} team={each} />)}
      </header>
      <Ice source={watcher} televised={televised} />
      <footer data-team={team}>
        <p>
          <b>
            <Fitted words={caption} />
          </b>{" "}
          <Fitted words={detail} />
        </p>
        {watcher && <Countdown watcher={watcher} />}
      </footer>
    </section>
  );
}
