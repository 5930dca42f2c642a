import type { VNode } from "preact";
import { CREST_PATHS } from "./crests.ts";

const ICONS = {
  cw: "M19 13a7 7 0 1 1-7-7h3M12.5 2.5 16 6l-3.5 3.5",
  ccw: "M5 13a7 7 0 1 0 7-7H9M11.5 2.5 8 6l3.5 3.5",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  menu: "M4 6h16M4 12h16M4 18h16",
  speech: "M4 5h16v11h-9l-4 4v-4H4z",
  again: "M4 12a8 8 0 1 0 3-6.2L4 8.5M4 4v4.5h4.5M10.5 9.5v5l4-2.5z",
  sound: "M4 9v6h4l5 4V5L8 9zM17 9a4 4 0 0 1 0 6M19.5 6a8 8 0 0 1 0 12",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5",
  bell: "M5 17h14l-1.5-2.5V10a5.5 5.5 0 0 0-11 0v4.5zM10 20.5h4",
  noBell: "M5 17h14l-1.5-2.5V10a5.5 5.5 0 0 0-11 0v4.5zM10 20.5h4M4 4l16 16",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  endBack: "M6 5v14M18 5l-7 7 7 7",
  endOn: "M18 5v14M6 5l7 7-7 7",
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  home: "M3.5 11.5 12 4l8.5 7.5M6.5 10v9.5h11V10",
  share: "M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8",
  tune: "M4 8h9M19 8h1M4 16h1M11 16h9M16 5.5v5M8 13.5v5",
  people:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM2.5 20a6.5 6 0 0 1 13 0M16 4.5a3.5 3.5 0 0 1 0 6M18.5 14.5a6 6 0 0 1 3 5.5",
  hammer: "M5 4h14v6H5zM12 10v11",
  close: "M7 7l10 10M17 7 7 17",
} as const;

const PATHS = { ...ICONS, ...CREST_PATHS };

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }): VNode => (
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
