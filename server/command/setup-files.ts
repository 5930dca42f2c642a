/** The text of the files that `hogline setup` writes. */
import { dirname } from "node:path";

export interface Site {
  readonly domain: string;
  readonly port: number;
  /** The paths of Node and of the `hogline` command. */
  readonly node: string;
  readonly main: string;
}

/** systemd reads `%` as the start of a specifier, even in quotes. */
const quoted = (path: string): string => JSON.stringify(path.replaceAll("%", "%%"));

/** The paths of Node and Hogline that lie in a home folder, which is otherwise hidden from the service. */
function homeParts({ node, main }: Site): string[] {
  const installation =
    /^.*?\/node_modules(?=\/)/.exec(main)?.[0] ?? dirname(dirname(dirname(main)));
  return [node, installation].filter((path) => /^\/(home|root)\//.test(path));
}

export const unit = (site: Site): string => `[Unit]
Description=Hogline, curling for phones
After=network.target

[Service]
ExecStart=${quoted(site.node)} ${quoted(site.main)}
Restart=always
RestartSec=2
LimitNOFILE=65536

# Only Caddy can reach it, and only Caddy is believed about who is asking.
Environment=HOST=127.0.0.1
Environment=PORT=${site.port}
Environment=TRUST_PROXY=loopback
Environment=PUBLIC_URL=https://${site.domain}/
Environment=DATABASE_URL=file:/var/lib/hogline/hogline.db
EnvironmentFile=/etc/hogline.env

# It runs as a user of its own, which can write only to /var/lib/hogline.
DynamicUser=yes
StateDirectory=hogline
StateDirectoryMode=0700
UMask=0077
ProtectSystem=strict
ProtectHome=tmpfs
${homeParts(site)
  .map((path) => `BindReadOnlyPaths=${quoted(path)}\n`)
  .join("")}NoNewPrivileges=yes
CapabilityBoundingSet=
PrivateDevices=yes
PrivateTmp=yes
ProtectClock=yes
ProtectControlGroups=yes
ProtectHostname=yes
ProtectKernelLogs=yes
ProtectKernelModules=yes
ProtectKernelTunables=yes
ProtectProc=invisible
LockPersonality=yes
RestrictNamespaces=yes
RestrictRealtime=yes
# Node lists the network's interfaces by netlink. It compiles code as it runs, so it needs writable code too.
RestrictAddressFamilies=AF_INET AF_INET6 AF_UNIX AF_NETLINK
SystemCallArchitectures=native
SystemCallFilter=@system-service
SystemCallErrorNumber=EPERM

[Install]
WantedBy=multi-user.target
`;

export const caddyfile = ({
  domain,
  port,
}: Site): string => `# Caddy gets the certificate and renews it, and passes WebSockets on by itself.
${domain} {
	header Strict-Transport-Security "max-age=31536000"
	reverse_proxy 127.0.0.1:${port}
}
`;

export const passwordFile = (
  password: string,
): string => `# The password of /?host and /monitor. Any other setting can go here too.
MONITOR_PASSWORD=${password}
`;

export const installScript = ({ domain }: Site): string => `#!/bin/sh
# Installs the files beside this script, and starts Hogline. It can be run again.
set -eu
cd "$(dirname "$0")"
etc="\${DESTDIR:-}/etc"

install -D -m 644 hogline.service "$etc/systemd/system/hogline.service"
# A password that is in use stays.
[ -e "$etc/hogline.env" ] || install -D -m 600 hogline.env "$etc/hogline.env"
# Any other site that Caddy serves stays too.
install -D -m 644 Caddyfile "$etc/caddy/hogline.caddy"
grep -qs '^import hogline.caddy' "$etc/caddy/Caddyfile" || printf '\\nimport hogline.caddy\\n' >>"$etc/caddy/Caddyfile"

systemctl daemon-reload
systemctl enable hogline caddy
systemctl restart hogline
systemctl reload-or-restart caddy
sleep 3
systemctl is-active --quiet hogline || { echo "Hogline did not start. See: journalctl -u hogline" >&2; exit 1; }

echo "Hogline is starting at https://${domain}/"
echo "The host's page is https://${domain}/?host"
echo "Its password is $(sed -n 's/^MONITOR_PASSWORD=//p' "$etc/hogline.env")"
`;
