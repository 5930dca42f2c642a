import type { Connection } from "../../connection/connection.ts";
import { pageEffect } from "../../device/page-life.ts";
import { visible } from "../../device/preferences.ts";
import { clearNotification } from "../../device/push.ts";

/** Tells the room when the page is hidden: it may keep its socket, but its player must be told by push. */
export function sayWhenLooking(connection: Connection, code: string): void {
  let everHidden = false;
  pageEffect(() => {
    everHidden ||= !visible.value;
    if (visible.value) void clearNotification(code);
    if (connection.status.value === "online" && everHidden)
      connection.send("hide", { hidden: !visible.value });
  });
}
