import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { SetupError } from '../../src/lib/read-settings.ts';

export const HOST = '127.0.0.1';

/** Serves on loopback. Port 0 takes a free one. */
export async function listen(port: number, listener: RequestListener) {
  // Longer than any client's, so that the client is the one to close an idle connection.
  const server = createServer({ keepAliveTimeout: 65_000 }, listener);
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    const busy = error instanceof Error && 'code' in error && error.code === 'EADDRINUSE';
    throw new SetupError(
      busy
        ? `Port ${port} is in use. Stop what is using it, or set PORT to another.`
        : `Port ${port} cannot be opened: ${String(error)}`,
    );
  }

  const { port: actualPort } = server.address() as AddressInfo;
  return {
    port: actualPort,
    url: `http://${HOST}:${actualPort}`,
    close: async () => {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

/** For a library that must be told its port. Rejects if the one wanted is taken. */
export async function freePort(wanted = 0): Promise<number> {
  const probe = await listen(wanted, (_, response) => response.end());
  await probe.close();
  return probe.port;
}
