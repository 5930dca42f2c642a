/** The few places that every page outside a match leads to. The shell follows its links with no reload. */
import type { VNode } from "preact";
import type { Strings } from "../strings/languages/en.ts";

export const CUP_PATH =
  "M8 4h8v6a4 4 0 0 1-8 0zM8 6H4v1a4 4 0 0 0 4 4M16 6h4v1a4 4 0 0 1-4 4M12 14v6M8.5 20h7";

const PLACES = {
  play: { href: "./", icon: "M7 19h10a3.5 3.5 0 0 0 0-7H7a3.5 3.5 0 0 0 0 7zM9 12V7.5h7" },
  tour: { href: "?tour", icon: CUP_PATH },
  train: {
    href: "?train",
    icon: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 16a4 4 0 1 0 0-8 4 4 0 0 0 0 8z",
  },
  club: { href: "?lobby", icon: "M4 4h5v5H4M4 15h5v5H4M9 6.5h5v11H9M14 12h6" },
  me: { href: "?me", icon: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM4.5 21a7.5 6 0 0 1 15 0" },
} as const;

export type Place = keyof typeof PLACES;

export const TabBar = ({ text, place }: { text: Strings; place: Place }): VNode => (
  <nav class="places" aria-label={text.places.title}>
    {(Object.keys(PLACES) as Place[]).map((each) => (
      <a key={each} href={PLACES[each].href} aria-current={each === place ? "page" : undefined}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={PLACES[each].icon} />
        </svg>
        {text.places[each]}
      </a>
    ))}
  </nav>
);
