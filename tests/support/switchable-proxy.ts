import { connect, createServer } from 'node:net';
import { HOST } from '../../scripts/local/listen.ts';

/** Sits in front of a local server. While `down` is set, every connection is cut. */
export async function startProxy(targetUrl) {
  const sockets = new Set();
  const server = createServer((client) => {
    const upstream = connect(Number(new URL(targetUrl).port), HOST);
    const cut = () => [client, upstream].forEach((socket) => socket.destroy());
    sockets.add(client);
    for (const socket of [client, upstream]) socket.on('error', cut).on('close', cut);
    client.on('data', (bytes) => (proxy.down ? cut() : upstream.write(bytes)));
    upstream.pipe(client);
  });
  await new Promise((resolve) => server.listen(0, HOST, resolve));

  const proxy = {
    url: `http://${HOST}:${server.address().port}`,
    down: false,
    close() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
  return proxy;
}
