/** The steps of a join, for tests that must take them without the SDK. */
import { once } from "node:events";
import { WebSocket } from "ws";

export const askToJoin = (server, options, headers = {}, path = "joinOrCreate/curling") =>
  server.get(`matchmake/${path}`, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: typeof options === "string" ? options : JSON.stringify(options),
  });

/** Takes up a reservation, and does not acknowledge the join. */
export async function openSocket({ url }, { processId, roomId, sessionId }, headers = {}) {
  const socket = new WebSocket(`${url}${processId}/${roomId}?sessionId=${sessionId}`, { headers });
  await once(socket, "message");
  return socket;
}
