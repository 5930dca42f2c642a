import type { VNode } from "preact";

interface Side {
  readonly name: string;
  readonly total?: number;
  readonly lost?: boolean;
}

/** The two teams of a match in a list, each with its total. */
export const Sides = ({ teams }: { teams: readonly Side[] }): VNode => (
  <span class="sides">
    {teams.map(({ name, total, lost }) => (
      <>
        <span data-lost={lost}>{name}</span> <span data-lost={lost}>{total}</span>{" "}
      </>
    ))}
  </span>
);
