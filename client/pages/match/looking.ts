import type { Connection } from "../../connection/connection.ts";
import { pageEffect } from "../../device/page-life.ts";
import { visible } from "../../device/preferences.ts";
import { clearNotification } from "../../device/push.ts";

/** A page that is out of sight may keep its socket, and its player is then told by push. */
export function sayWhenLooking(connection: Connection, code: string): void {
  let everHidden = false;
  pageEffect(() => {
    everHidden ||= !visible.value;
    if (visible.value) void clearNotification(code);
    if (connection.status.value === "online" && everHidden)
      connection.send("hide", { hidden: !visible.value });
  });
}
