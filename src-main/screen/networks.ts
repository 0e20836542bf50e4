// This computer's addresses, by how likely a phone at the table is to reach them. Nothing is sent to find out.
import type { NetworkInterfaceInfo } from 'node:os';

/** The likeliest first. */
const KINDS = ['home', 'other', 'hotspot', 'virtual', 'unconfigured', 'loopback'] as const;

export interface Network {
  adapter: string;
  address: string;
  kind: (typeof KINDS)[number];
}

/** Windows translates adapters' names and lets anyone change them, so the hardware address is the better sign. */
const VIRTUAL_HARDWARE = [
  '0a:00:27', // VirtualBox
  '08:00:27',
  '00:50:56:c0', // VMware
  '00:15:5d', // Hyper-V, WSL and Docker Desktop
  '00:1c:42', // Parallels
  '52:54:00', // libvirt
  '00:ff:', // OpenVPN's TAP driver
  '00:05:9a', // Cisco's VPN
  '00:09:0f', // Fortinet's
  '02:50:41', // GlobalProtect
  '7a:79:', // Hamachi
  '00:00:00:00:00:00', // Any tunnel
];

const VIRTUAL_DEVICES = /^(docker|br-|podman|lx[cd]br|virbr|vboxnet|vmnet|vnic|feth|zt|ham|u?tun|tap|wg|ppp|ipsec)/;
const VIRTUAL_BRANDS = /virtualbox|vmware|wsl|docker|vpn|tailscale|zerotier|hamachi|wireguard/i;
const PRIVATE = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/;

function kindOf(adapter: string, { address, mac, netmask, internal }: NetworkInterfaceInfo): Network['kind'] {
  if (internal) return 'loopback';
  if (address.startsWith('169.254.')) return 'unconfigured';
  const isNamedSo = VIRTUAL_DEVICES.test(adapter) || VIRTUAL_BRANDS.test(adapter);
  const hasNoNeighbours = netmask === '255.255.255.255';
  if (isNamedSo || hasNoNeighbours || VIRTUAL_HARDWARE.some((start) => mac.startsWith(start))) return 'virtual';
  // The first address is the router's, so this computer made the network. It is a hotspot, or one for virtual machines.
  if (address.endsWith('.1')) return 'hotspot';
  return PRIVATE.test(address) ? 'home' : 'other';
}

export const networksIn = (interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): Network[] =>
  Object.entries(interfaces)
    .flatMap(([adapter, all = []]) =>
      all
        .filter(({ family }) => family === 'IPv4')
        .map((info) => ({ adapter, address: info.address, kind: kindOf(adapter, info) })),
    )
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));

const isReachable = ({ kind }: Network) => KINDS.indexOf(kind) < KINDS.indexOf('virtual');

/**
 * The address that the phones already have, or else a new one on the adapter that the GM chose. If the GM chose none,
 * the likeliest network that a phone can reach.
 */
export function networkToServe(
  networks: readonly Network[],
  { adapter, address }: Partial<Network>,
): Network | undefined {
  const fitting = networks.filter((network) =>
    adapter === undefined ? isReachable(network) : network.adapter === adapter && network.kind !== 'unconfigured',
  );
  const same = networks.find((network) => network.address === address);
  // A hotspot that was taken for want of better may only be one for virtual machines, and gives way to a real network.
  return adapter === undefined && same?.kind === 'hotspot' ? fitting[0] : (same ?? fitting[0]);
}
