import type { VNode } from "preact";
import type { Crest } from "../curling/crests.ts";
import type { ClubView } from "../protocol/club.ts";
import { CREST_PATHS } from "./crests.ts";

export const ClubCrest = ({ crest }: { crest: Crest }): VNode => (
  <svg class="club-crest" viewBox="0 0 24 24" aria-hidden="true">
    <path d={CREST_PATHS[crest]} />
  </svg>
);

/** The club's notice on the first card. The club's name is also shown over the ice. */
export function ClubNotice({
  club: { name, crest, notice },
}: {
  club: ClubView;
}): VNode | undefined {
  if (!name && !notice) return undefined;
  return (
    <p class="club-notice copyable">
      {crest && <ClubCrest crest={crest} />}
      <bdi>{notice || name}</bdi>
    </p>
  );
}
