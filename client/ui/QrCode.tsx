import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { sharedSite } from "../device/address.ts";
import { text } from "../strings/text.ts";

/** A link's QR code. If no phone could open the link, a message says so instead. */
export function QrCode({ link, label }: { link: string; label: string }): VNode {
  const [squares, setSquares] = useState<boolean[][]>([]);
  useEffect(() => {
    import("uqr")
      .then(({ encode }) => setSquares(encode(link, { border: 3 }).data))
      .catch(() => {});
  }, [link]);

  if (!sharedSite()) return <p class="no-qr">{text.invite.ownMachine}</p>;
  const path = squares
    .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")))
    .join("");
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${squares.length} ${squares.length}`}
      role="img"
      aria-label={label}
    >
      <path d={path} />
    </svg>
  );
}
