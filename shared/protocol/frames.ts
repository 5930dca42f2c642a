/** A room as `@colyseus/sdk` gives it. */
interface JoinedRoom {
  readonly connection: { readonly transport: object };
}

type Socket = {
  addEventListener(type: "message", on: (event: { data: ArrayBuffer }) => void): void;
};

/** The SDK keeps its socket private, and passes the heartbeat over. This is the one way to either. */
export function onEveryFrame(
  { connection }: JoinedRoom,
  listener: (frame: ArrayBuffer) => void,
): void {
  (connection.transport as { ws: Socket }).ws.addEventListener("message", ({ data }) =>
    listener(data),
  );
}
