import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

export type Reach = 'loopback' | 'one-address' | 'every-address';

export function reachOf({ address }: AddressInfo): Reach {
  if (address === '0.0.0.0' || address === '::') return 'every-address';
  return address.startsWith('127.') || address === '::1' ? 'loopback' : 'one-address';
}

/** An address that a browser on this machine can open. */
export function urlOf(bound: AddressInfo): string {
  if (reachOf(bound) === 'every-address') return `http://127.0.0.1:${bound.port}`;
  return `http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}`;
}

/** The addresses that other machines on the network can open. */
export function lanUrls(port: number): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `http://${address}:${port}`);
}
