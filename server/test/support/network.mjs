/** Loaded ahead of a server, which then takes the loopback address at `HOST` for its network's. */
import { syncBuiltinESMExports } from "node:module";
import os from "node:os";

os.networkInterfaces = () => ({
  wlan0: [{ address: process.env.HOST, family: "IPv4", internal: false }],
});
syncBuiltinESMExports();
