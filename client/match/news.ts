import { text } from "../strings/text.ts";
import type { Notices } from "../ui/notices.ts";
import type { Local } from "./local.ts";
import { peopleIn } from "./people.ts";
import type { Change } from "./snapshot.ts";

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
    if (!earlier) return;

    const { said, settings } = state;
    const reconfigured = JSON.stringify(settings) !== JSON.stringify(earlier.settings);
    if (reconfigured && performance.now() - this.configuredAt > OWN_CHANGE_MS)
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
}
