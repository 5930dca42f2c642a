import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { otherTeam, type Team } from "../../../../shared/curling/stones.ts";
import type { Curl } from "../../../../shared/curling/turns.ts";
import { weightCalled } from "../../../../shared/ice/swept-calls.ts";
import { policyOf } from "../../../../shared/match/policy.ts";
import { iceOf, isTimed } from "../../../../shared/match/settings.ts";
import { PHRASES, seatOf } from "../../../../shared/protocol/room.ts";
import { kindOf, type Weight } from "../../../../shared/weights.ts";
import { peopleIn, presenceOf } from "../../../connection/people.ts";
import type { View } from "../../../connection/view.ts";
import { matchBegun, nameOf } from "../../../sheet/match-state.ts";
import { matchResult } from "../../../sheet/words/results.ts";
import { describeIce, nameTurn } from "../../../sheet/words/shot-words.ts";
import { explain, text } from "../../../strings/text.ts";
import { Prose, Unbroken } from "../../../ui/help/Prose.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import type { GameProps } from "../controller.ts";
import { playComputer } from "../play-computer.ts";
import { Nudge } from "./people/Nudge.tsx";

interface Call {
  readonly team?: Team;
  readonly title: string;
  readonly detail?: string;
  readonly weight?: Weight;
  readonly curl?: Curl;
}

function callIn({ state, picture, hindrance, fewWeights }: View): Call {
  const words = text.waiting;
  const { sliding, linedUp, suspense } = picture;
  if (suspense) return { title: words.measure };
  if (sliding) {
    const { team, n, call } = sliding;
    const weight = weightCalled(iceOf(state), call.speed);
    const detail = weight ? text.status.broom(call.broom.x) : text.status.speed(call.speed);
    return {
      team,
      title: text.status.stone(nameOf(state, team), n),
      detail: fewWeights ? undefined : detail,
      weight,
      curl: call.curl,
    };
  }
  if (state.phase === "over") return matchResult(state);
  if (hindrance === "offline") return { title: text.connection.reconnecting };
  if (hindrance === "paused")
    return { title: state.pause ? explain({ code: "paused" }) : text.club.waiting };
  const team = state.turnTeam;
  const name = nameOf(state, team);
  const presence = presenceOf(state, team);
  if (presence !== "here")
    return {
      team,
      title: text.status[presence](name),
      detail: policyOf(state).organised || isTimed(state.settings) ? undefined : words[presence],
    };
  if (state.phase === "deciding") return { team, title: text.hud.toDecide(name) };
  if (!linedUp) return { team, title: words.thinking(name) };
  const { weight, curl, intent } = linedUp;
  const caller = peopleIn(state).find(
    (each) => each.id === state.aim?.by && each.name !== text.seats.player(each.id),
  );
  const title = intent ? text.computer.calls(name, intent) : words.liningUp(caller?.name ?? name);
  const detail = `${nameTurn(curl)}, ${describeIce(linedUp, state.stones)}`;
  return { team, title, detail: fewWeights ? undefined : detail, weight, curl };
}

/** The idle time, in ms, after which a player may have walked away and left the page open. */
const LINGERING_MS = 60_000;

function useLingering(scene: string): boolean {
  const [lasted, setLasted] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setLasted(scene), LINGERING_MS);
    return () => clearTimeout(timer);
  }, [scene]);
  return lasted === scene;
}

/** In place of the keys, for whoever cannot throw now: the call, and something to say or do. */
export function Waiting({ game, view }: GameProps): VNode {
  const { state } = view;
  const { team, title, detail, weight, curl } = callIn(view);
  const lingering = useLingering(JSON.stringify([state.matchId, state.shot, state.aim]));
  const alone = peopleIn(state).length === 1;
  const idle =
    alone &&
    !matchBegun(state) &&
    !state.settings.computer &&
    !policyOf(state).reservedSeats &&
    !state.event;
  const awaiting =
    matchBegun(state) &&
    view.seat === seatOf(otherTeam(state.turnTeam)) &&
    (state.phase === "aiming" || state.phase === "deciding") &&
    (presenceOf(state, state.turnTeam) !== "here" || (lingering && !state.settings.computer)) &&
    !isTimed(state.settings);
  return (
    <div class="keypad waiting">
      <div class="call">
        {team && <span class={`dot ${seatOf(team)}`} />}
        <div>
          <b>
            <Prose words={title} />
          </b>
          <small>
            <Unbroken words={detail} />
          </small>
        </div>
        {weight && curl && (
          <span
            class="weight"
            role="img"
            aria-label={`${text.status.weight(weight)}, ${text.controls.curl[curl]}`}
          >
            {view.fewWeights ? text.controls.kinds[kindOf(weight)] : text.controls.weight(weight)}
            <Icon name={curl} />
          </span>
        )}
      </div>
      {awaiting && <Nudge game={game} view={view} />}
      {!alone && !awaiting && (
        <div class="row" role="group" aria-label={text.team.say}>
          {PHRASES.map((phrase) => (
            <button key={phrase} onClick={() => game.send("say", { phrase })}>
              {text.team.phrases[phrase]}
            </button>
          ))}
        </div>
      )}
      {idle && (
        <div class="row">
          <button onClick={() => playComputer(game, game.computerChoice)}>
            {text.computer.title}
          </button>
        </div>
      )}
    </div>
  );
}
