/** A room as `@colyseus/sdk` gives it. */
interface JoinedRoom {
  readonly connection: { readonly transport: object };
}

type Socket = {
  addEventListener(type: "message", on: (event: { data: ArrayBuffer }) => void): void;
};

/**
 * Listens to every frame on the SDK's private socket. This is the only way to see the heartbeat, which the
 * SDK ignores.
 */
export function onEveryFrame(
  { connection }: JoinedRoom,
  listener: (frame: ArrayBuffer) => void,
): void {
  (connection.transport as { ws: Socket }).ws.addEventListener("message", ({ data }) =>
    listener(data),
  );
}
