import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { HOST } from '../../e2e/systems/samba';

export interface Relay {
  port: number;
  bytes: number;
  close(): void;
}

/** Passes one computer's traffic on to the file server, and counts it both ways. */
export async function relayTo(port: number): Promise<Relay> {
  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ host: HOST, port, noDelay: true });
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ] as const) {
      from.on('data', (chunk) => (relay.bytes += chunk.length));
      from.on('error', () => to.destroy());
      from.pipe(to);
    }
  }).listen(0, HOST);
  await once(server, 'listening');
  const relay = {
    port: (server.address() as AddressInfo).port,
    bytes: 0,
    close: () => server.close(),
  };
  return relay;
}
