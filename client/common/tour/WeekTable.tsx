import type { VNode } from "preact";
import type { Week } from "../../../shared/protocol/tour.ts";
import { leadTo } from "../../device/leaving.ts";
import { ownRink } from "../../device/rinks.ts";
import { pageText } from "../../strings/page-text.ts";
import { Shield } from "./Shield.tsx";

export const WeekTable = ({ week }: { week: Week }): VNode => (
  <ol class="rink-list">
    {week.rinks.map((rink, at) => (
      <li key={rink.id}>
        <button
          class={ownRink(rink.id) ? "rink-line own" : "rink-line"}
          onClick={leadTo(`?tour=${rink.id}`)}
        >
          <i>{at + 1}</i>
          <Shield kit={rink} />
          <span>
            <bdi>{rink.name}</bdi>
          </span>
          <b>{pageText.tour.points(rink.points)}</b>
        </button>
      </li>
    ))}
  </ol>
);
