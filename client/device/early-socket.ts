/**
 * Opens the socket to a seat before the main script has come, which saves a first visit half a second.
 * The Colyseus SDK cannot be given a socket, so it gets this one when it asks `WebSocket` for a new one.
 */

/** The server's answer to a request for a seat. */
interface Reservation {
  readonly processId: string;
  readonly roomId: string;
  readonly sessionId: string;
  /** In a cluster, where the room's process is reached. */
  readonly publicAddress?: string;
}

function addressOf({ processId, roomId, sessionId, publicAddress }: Reservation): string {
  const server = new URL(publicAddress ? `//${publicAddress}/` : "./", location.href);
  return `${server.href.replace("http", "ws")}${processId}/${roomId}?sessionId=${sessionId}`;
}

export class EarlySocket {
  private socket: WebSocket | undefined;
  /** What the socket has heard while nobody was listening. */
  private readonly missed: Event[] = [];
  private readonly handedOver = new AbortController();

  /** Make this before the SDK loads, since it keeps the `WebSocket` that it finds. */
  constructor(private readonly unwanted: AbortSignal) {
    globalThis.WebSocket = new Proxy(WebSocket, {
      construct: (Socket, [url, protocols]: [string, string[]?]) =>
        this.handOver(url) ?? new Socket(url, protocols),
    });
  }

  open(reservation: Reservation): void {
    if (this.unwanted.aborted) return;
    const socket = (this.socket = new WebSocket(addressOf(reservation)));
    socket.binaryType = "arraybuffer";
    const untilHandedOver = { signal: this.handedOver.signal };
    for (const type of ["open", "message"])
      socket.addEventListener(type, (event) => this.missed.push(event), untilHandedOver);
    this.unwanted.addEventListener("abort", () => socket.close(), untilHandedOver);
  }

  private handOver(url: string): WebSocket | undefined {
    const { socket } = this;
    if (!socket || socket.readyState > WebSocket.OPEN) return undefined;
    if (new URL(url).search !== new URL(socket.url).search) return undefined;
    this.handedOver.abort();
    // By then the SDK has added its listeners.
    queueMicrotask(() => this.missed.forEach((event) => socket.dispatchEvent(event)));
    return socket;
  }
}
