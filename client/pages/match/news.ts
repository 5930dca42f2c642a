import type { Local } from "../../connection/own-side.ts";
import { peopleIn } from "../../connection/people.ts";
import { type Change, me, type Snapshot } from "../../connection/snapshot.ts";
import { explain, text } from "../../strings/text.ts";
import type { Notices } from "../../ui/notices.ts";
import { ownRequest } from "./owners.ts";

/** A change of settings this soon after asking for one is no news. */
const OWN_CHANGE_MS = 2000;

/** Tells the player what others have said or changed, and of a throw that was lost. */
export class News {
  private configuredAt = -Infinity;

  constructor(private readonly notices: Notices) {}

  expectOwnChange(): void {
    this.configuredAt = performance.now();
  }

  tell({ state, before, earlier, rejoined, movedOn }: Change, { throwing }: Local): void {
    if (before && (rejoined || !earlier)) this.notices.clear();
    if (rejoined && !movedOn && throwing) this.notices.warn(text.connection.throwLost);
    if (movedOn && this.notices.message.peek() === text.connection.throwLost) this.notices.clear();
    this.tellOfStanding(state, before);
    if (!earlier) return;

    const { said, settings } = state;
    const reconfigured = JSON.stringify(settings) !== JSON.stringify(earlier.settings);
    if (reconfigured && state.tour) this.notices.warn(text.tourGame.handedOver);
    else if (reconfigured && performance.now() - this.configuredAt > OWN_CHANGE_MS)
      this.notices.mention(
        settings.computer && settings.computer.level !== earlier.settings.computer?.level
          ? text.computer.nowAt(text.computer.levels[settings.computer.level])
          : text.settings.changed(settings),
      );

    if (!said || said.serial === earlier.said?.serial) return;
    const speaker = peopleIn(state).find(({ id }) => id === said.by);
    if (speaker)
      this.notices.overhear(text.team.says(speaker.name, text.team.phrases[said.phrase]));
  }

  /** Tells the player of being removed or let back in, and of what has come of their request. */
  private tellOfStanding(state: Snapshot, before: Snapshot | undefined): void {
    const words = text.people;
    const [now, was] = [ownRequest(state), before && ownRequest(before)];
    if (me(state)?.removed && !(before && me(before)?.removed))
      this.notices.warn(explain({ code: "removed" }));
    else if (before && me(before)?.removed && !me(state)?.removed && !was)
      this.notices.warn(words.letBackIn);
    else if (now?.declined && !was?.declined) this.notices.warn(words.declined);
    else if (now && !now.declined && (!was || was.declined))
      this.notices.warn(now.wants === "say" ? words.askedForSay : words.asked);
    else if (!now && was && !was.declined) {
      if (was.wants === "say" && state.phase !== "over") this.notices.mention(words.agreed);
      else if (me(state)?.seat === was.wants) this.notices.mention(words.admitted);
      else this.notices.clear();
    }
  }
}
