/** Controls that the practice sheet shares with a lesson's steps. */
import type { VNode } from "preact";
import type { Team } from "../../../shared/curling/stones.ts";
import { seatOf } from "../../../shared/protocol/room.ts";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { Options } from "../../ui/parts.tsx";
import type { Practice } from "./practice.ts";

const KNOWN_ICES = ["classic", "club", "arena"] as const;

export const AddStone = ({ practice, team }: { practice: Practice; team: Team }): VNode => (
  <button
    aria-label={pageText.practice.add[team]}
    disabled={!practice.view.value.aiming}
    onClick={() => practice.addStone(team)}
  >
    <span class={`dot ${seatOf(team)}`}>+</span>
  </button>
);

export const IceOptions = ({ practice }: { practice: Practice }): VNode => (
  <Options
    label={text.settings.groups.ice}
    values={KNOWN_ICES}
    chosen={KNOWN_ICES.find((each) => each === (practice.layout.ice ?? "classic"))}
    show={(each) => text.ice.names[each]}
    onChoose={(ice) => practice.choose({ ice, conditions: undefined })}
  />
);
