import { sameStone } from "../../shared/curling/stones.ts";
import type { Side } from "../../shared/ice/sweeping.ts";
import { sweeperId } from "../../shared/match/skill/crews.ts";
import type { Messages } from "../../shared/protocol/messages.ts";
import { EFFORT_LASTS_MS } from "../../shared/protocol/room.ts";
import { peopleOn } from "./people.ts";
import { me, type Snapshot } from "./snapshot.ts";
import type { Swept } from "../sheet/input.ts";

/** The gaps between sends, in ms, for a change and for a repeat. A repeat 300 ms late is still in time. */
const SEND = { change: 100, repeat: EFFORT_LASTS_MS - 320 } as const;
/** The number of steps that effort is rounded to, so that the room seldom has a change to store. */
const STEPS = 4;

/** This device's sweeping. It is shown at once, and the room hears of it several times a second. */
export class OwnBrush {
  private effort = 0;
  private sent = { effort: 0, side: "straight" as Side, at: 0 };

  constructor(private readonly send: (message: Messages["sweep"]) => boolean) {}

  sweep({ shot }: Snapshot, effort: number, side: Side = "straight"): void {
    this.effort = effort;
    const stepped = Math.round(STEPS * effort) / STEPS;
    const since = performance.now() - this.sent.at;
    const edge = (stepped === 0) !== (this.sent.effort === 0);
    const same = stepped === this.sent.effort && (stepped === 0 || side === this.sent.side);
    const due = same ? stepped > 0 && since > SEND.repeat : edge || since > SEND.change;
    if (due && this.send({ shot, effort: stepped, side }))
      this.sent = { effort: stepped, side, at: performance.now() };
  }

  /** The room's brushes, with this device's own brush as it is now, not as the room last heard of it. */
  among(state: Snapshot): Swept {
    const self = me(state);
    if (!self || (state.tour && self.seat === "watch")) return state;
    const team = self.seat === "team1" ? 1 : self.seat === "team2" ? 2 : state.turnTeam;
    const ownStone = state.toSweep.find(({ by }) => by === team);
    // On the Tour two curlers do as the player says, and the first is shown as theirs.
    const ownId = state.tour ? sweeperId(team, 0) : self.id;
    const heard = state.brushes.find(({ id }) => id === ownId);
    const byFriend = state.tour && peopleOn(state, team).length > 1 ? heard?.effort : 0;
    if (!ownStone || !(heard || this.effort > 0)) return { ...state, ownStone };
    const own = {
      id: ownId,
      name: self.name,
      team,
      breath: heard?.breath ?? 1,
      effort: this.effort || (byFriend ?? 0),
      stone: sameStone(ownStone, state.lastShot!) ? undefined : ownStone,
      own: true,
    } as const;
    const others = state.brushes.filter((brush) => brush !== heard);
    return { stopsAt: state.stopsAt, brushes: [own, ...others], ownStone };
  }
}
