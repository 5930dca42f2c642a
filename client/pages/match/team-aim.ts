import { signal } from "@preact/signals";
import { iceOf, isTimed } from "../../../shared/match/settings.ts";
import type { Messages } from "../../../shared/protocol/messages.ts";
import { actsFor } from "../../../shared/protocol/room.ts";
import { type Change, me, mySeat, type Snapshot } from "../../connection/snapshot.ts";
import { type Aim, aimedOn, FIRST_AIM, forNextShot } from "../../sheet/aim.ts";

/** A dragged broom is sent this often, in ms. */
const SEND_EVERY = 66;

/** The one broom, weight and turn that a team shares. This device's copy answers at once. */
export class TeamAim {
  readonly aim = signal<Aim>(FIRST_AIM);
  /** The latest change was made here, so the room's echo of earlier ones is old news. */
  private leading = false;
  private unsent = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** The latest state passed to `follow`. */
  private state!: Snapshot;

  constructor(
    private readonly send: (message: Messages["aim"]) => void,
    private readonly onOverruled: () => void,
  ) {}

  adjust(change: (aim: Aim) => Aim): void {
    this.aim.value = change(this.aim.peek());
    this.leading = this.unsent = true;
    if (!this.timer) this.flush();
  }

  /** `remembered` is this device's aim from its last time in the match. */
  follow({ state, before, earlier, rejoined, movedOn }: Change, remembered = FIRST_AIM): void {
    if (!earlier) this.aim.value = remembered;
    if (movedOn && !rejoined && state.phase !== "sliding")
      this.aim.value = forNextShot(this.aim.peek());
    this.state = state;
    if (state.phase !== "aiming" || !actsFor(mySeat(state), state.turnTeam, state.settings)) {
      this.leading = this.unsent = false;
      return;
    }
    const { aim } = state;
    if (!aim) return this.open();

    const mine = aim.by === me(state)?.id;
    // After a reload or a drop, this device's copy of its own call is the fresher one.
    if (rejoined && (mine || (aim.by === 0 && this.leading))) return this.adjust((own) => own);
    const same = this.spell(aim) === this.spell(this.aim.peek());
    const known =
      !rejoined &&
      JSON.stringify(aim) === JSON.stringify(before!.aim) &&
      mySeat(state) === mySeat(before!);
    if (!same && (known || (this.leading && (mine || aim.by === 0)))) return;

    this.leading = same && this.unsent;
    if (same) return;
    this.unsent = false;
    this.aim.value = { broom: aim.broom, weight: aim.weight, curl: aim.curl };
    this.onOverruled();
  }

  /** The clock draws to the button if the turn is left untouched, so that is what a timed turn opens with. */
  private open(): void {
    const timed = isTimed(this.state.settings);
    if (timed && !this.leading) this.aim.value = FIRST_AIM;
    this.send({ ...this.message(), opening: timed && this.leading ? undefined : true });
  }

  private flush(): void {
    this.timer = this.unsent ? setTimeout(() => this.flush(), SEND_EVERY) : undefined;
    if (this.unsent) this.send(this.message());
    this.unsent = false;
  }

  private spell(aim: Aim): string {
    return JSON.stringify(aimedOn(iceOf(this.state), aim));
  }

  private message(): Messages["aim"] {
    return { shot: this.state.shot, ...aimedOn(iceOf(this.state), this.aim.peek()) };
  }
}
