import type { VNode } from "preact";
import { CUP_PATH } from "../../shared/ui/TabBar.tsx";
import { CREST_PATHS } from "../../shared/ui/crests.ts";

const ICONS = {
  cw: "M19 13a7 7 0 1 1-7-7h3M12.5 2.5 16 6l-3.5 3.5",
  ccw: "M5 13a7 7 0 1 0 7-7H9M11.5 2.5 8 6l3.5 3.5",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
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
  help: "M9 9a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.2-1.5 2.4M12 18v.01",
  book: "M12 6c-2-1.5-5-2-8-1.5V18c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V4.5C17 4 14 4.5 12 6zM12 6v13",
  more: "M4.5 11.5h1v1h-1zM11.5 11.5h1v1h-1zM18.5 11.5h1v1h-1z",
  computer: "M5 8h14v11H5zM12 8V4M9.5 13v1M14.5 13v1",
  flag: "M6 21V4M6 5h12l-3 4 3 4H6",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19z",
  screen: "M3 5h18v12H3zM9 21h6",
  plus: "M12 5v14M5 12h14",
  target: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 14a2 2 0 1 0 0-4 2 2 0 0 0 0 4z",
  calendar: "M4 6h16v14H4zM4 10.5h16M8 3.5v4M16 3.5v4",
  bulb: "M9.5 21h5M9 17v-1.5a6 6 0 1 1 6 0V17z",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01",
  chart: "M6 20v-6M12 20V5M18 20v-10",
  cup: CUP_PATH,
  key: "M8 19a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM11 12l8-8M16 7l3 3",
  eye: "M2.5 12C5 7.5 8 6 12 6s7 1.5 9.5 6C19 16.5 16 18 12 18s-7-1.5-9.5-6zM12 14a2 2 0 1 0 0-4 2 2 0 0 0 0 4z",
  camera: "M3 7h12v10H3zM15 11l6-3v8l-6-3",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  down: "M12 4v11M8 11.5l4 4 4-4M5 20h14",
  file: "M6 3h8l4 4v14H6zM14 3v4h4",
  phone: "M7 3h10v18H7zM11.5 17.5h1",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
  swap: "M8 20V5M4 8.5 8 4.5l4 4M16 4v15M12 15.5l4 4 4-4",
  done: "M5 12.5l5 5L19 7",
  close: "M7 7l10 10M17 7 7 17",
} as const;

const PATHS = { ...ICONS, ...CREST_PATHS };

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }): VNode => (
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
