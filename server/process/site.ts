/** The addresses by which other people reach this server. */
import { networkInterfaces, type NetworkInterfaceInfo } from "node:os";

type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>;

/** Interfaces of containers and virtual machines, then of tunnels, which a phone in the room cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|lx[cd]br|cni|podman|vmnet|vmware|vbox|virtualbox|bridge)/i;
const TUNNEL = /^(tun|tap|utun|wg|tailscale|zt|ppp)/i;

/** The site's addresses on the local network, likeliest first, for a server that listens on `address`. */
export function networkSites(
  { address, port }: { readonly address: string; readonly port: number },
  interfaces: Interfaces = networkInterfaces(),
): string[] {
  const everywhere = address === "::" || address === "0.0.0.0";
  return Object.entries(interfaces)
    .filter(([name]) => !VIRTUAL.test(name))
    .toSorted(([a], [b]) => Number(TUNNEL.test(a)) - Number(TUNNEL.test(b)))
    .flatMap(([, all = []]) => all)
    .filter(
      (each) => each.family === "IPv4" && !each.internal && !each.address.startsWith("169.254."),
    )
    .filter((each) => everywhere || each.address === address)
    .map((each) => `http://${each.address}:${port}/`);
}
