import type { VNode } from "preact";

/** The two teams of a match in a list, each with its total. */
export const Sides = ({ teams }: { teams: readonly { name: string; total?: number }[] }): VNode => (
  <span class="sides">
    {teams.map(({ name, total }) => (
      <>
        <span>{name}</span> <span>{total}</span>{" "}
      </>
    ))}
  </span>
);
