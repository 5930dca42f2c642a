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
  /** Once true, the socket is closed and its seat is spent, so the page has to ask for another. */
  abandoned = false;
  private socket: WebSocket | undefined;
  /** What the socket has heard while nobody was listening. */
  private readonly missed: Event[] = [];
  private readonly handedOver = new AbortController();
  private readonly untilHandedOver = { signal: this.handedOver.signal };

  /** The SDK reads the global `WebSocket` once, as it loads, so make this before then. */
  constructor() {
    globalThis.WebSocket = new Proxy(WebSocket, {
      construct: (Socket, [url, protocols]: [string, string[]?]) =>
        this.handOver(url) ?? new Socket(url, protocols),
    });
    // A page that the browser keeps for Back would keep its socket, and seem to be here.
    addEventListener("pagehide", () => this.abandon(), this.untilHandedOver);
  }

  open(reservation: Reservation): void {
    if (this.abandoned) return;
    const socket = (this.socket = new WebSocket(addressOf(reservation)));
    socket.binaryType = "arraybuffer";
    for (const type of ["open", "message"])
      socket.addEventListener(type, (event) => this.missed.push(event), this.untilHandedOver);
    socket.addEventListener("close", () => this.abandon(), this.untilHandedOver);
  }

  abandon(): void {
    this.abandoned = true;
    this.socket?.close();
  }

  private handOver(url: string): WebSocket | undefined {
    const { socket } = this;
    if (!socket || this.abandoned || new URL(url).search !== new URL(socket.url).search)
      return undefined;
    this.handedOver.abort();
    // The SDK adds its listeners as soon as it has the socket.
    queueMicrotask(() => this.missed.forEach((event) => socket.dispatchEvent(event)));
    return socket;
  }
}
