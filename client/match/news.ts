import { text } from "../strings/text.ts";
import type { Notices } from "../ui/notices.ts";
import { peopleIn } from "./people.ts";
import type { Snapshot } from "./snapshot.ts";

/** A change of settings this soon after asking for one is no news. */
const OWN_CHANGE_MS = 2000;

/** Tells the player what others in the room have said or changed. */
export class News {
  private configuredAt = -Infinity;

  constructor(private readonly notices: Notices) {}

  expectOwnChange(): void {
    this.configuredAt = performance.now();
  }

  tell(state: Snapshot, before: Snapshot): void {
    const { said, settings } = state;
    const reconfigured = JSON.stringify(settings) !== JSON.stringify(before.settings);
    if (reconfigured && performance.now() - this.configuredAt > OWN_CHANGE_MS)
      this.notices.mention(text.settings.changed(settings));

    if (!said || said.serial === before.said?.serial) return;
    const speaker = peopleIn(state).find(({ id }) => id === said.by);
    if (speaker)
      this.notices.overhear(text.team.says(speaker.name, text.team.phrases[said.phrase]));
  }
}
