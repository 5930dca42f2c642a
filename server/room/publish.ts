/** Copies a match into the synced state. Colyseus sends only the fields that differ. */
import type { ArraySchema } from "@colyseus/schema";
import { stonesRemaining, type Match, type Shot } from "../../shared/rules/match.ts";
import { pointsOf, totals } from "../../shared/rules/scoring.ts";
import * as Synced from "../../shared/state.ts";
import { sameStone, stoneOf, TEAMS, type Stone, type StoneId } from "../../shared/stones.ts";
import type { LiveThrow } from "./live-throw.ts";

export function publishMatch(state: Synced.CurlingState, match: Match): void {
  const { phase, shot, end, hammer, turnTeam, scoreboard, lastEnd } = match;
  state.assign({ phase, shot, end, hammer, turnTeam, winner: match.winner ?? 0 });
  state.settings.assign(match.settings);

  for (const team of TEAMS) {
    if (state.teams.length < team) state.teams.push(new Synced.TeamState());
    state.teams[team - 1]!.assign({
      name: `Team ${team}`,
      total: pointsOf(totals(scoreboard), team),
      stonesRemaining: stonesRemaining(match, team),
    });
  }

  if (lastEnd && state.scoreboard.length < scoreboard.length) {
    const unsent = scoreboard.slice(state.scoreboard.length);
    state.scoreboard.push(...unsent.map((score) => new Synced.EndScoreState(score)));
    state.lastEnd = new Synced.FinishedEndState({ hammer: lastEnd.hammer });
    publishStones(state.lastEnd.stones, lastEnd.stones);
  }

  publishStones(state.stones, match.stones);
  state.lastShot = match.lastShot && shotState(match.lastShot);
}

/** The part that changes while stones move. */
export function publishMotion(state: Synced.CurlingState, { slide, clock }: LiveThrow): void {
  state.clock = Math.round(clock);
  publishStones(state.stones, slide.stones);
  const shot = state.lastShot!;
  shot.hogToHog = slide.hogToHog;
  for (const stone of slide.out.slice(shot.out.length)) {
    shot.out.push(new Synced.OutStoneState(stone));
  }
}

function shotState({ team, n, by, call, hogToHog, out }: Shot): Synced.ShotState {
  const shot = new Synced.ShotState({ team, n, by, hogToHog });
  shot.call.assign({ speed: call.speed, curl: call.curl });
  shot.call.broom.assign(call.broom);
  shot.out.push(...out.map((stone) => new Synced.OutStoneState(stone)));
  return shot;
}

/** Updates stones in place, so that a client's callbacks see one object for a stone's whole life. */
function publishStones(synced: ArraySchema<Synced.StoneState>, stones: readonly Stone[]): void {
  for (let index = synced.length - 1; index >= 0; index--) {
    const id = synced[index] as StoneId;
    if (!stones.some((stone) => sameStone(stone, id))) synced.splice(index, 1);
  }
  for (const stone of stones) {
    const known = synced.find((each) => sameStone(each as StoneId, stone));
    if (!known) {
      synced.push(new Synced.StoneState(stoneOf(stone)));
      continue;
    }
    known.x = stone.x;
    known.y = stone.y;
    known.angle = stone.angle;
  }
}
