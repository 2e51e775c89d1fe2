import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { SMTPServer } from 'smtp-server';
import { freePort, HOST, listen } from '../local/listen.ts';

/** When each message for an address, or for a subscription's path, was accepted. */
export type Arrivals = Map<string, number[]>;

const note = (arrivals: Arrivals, to: string) =>
  arrivals.set(to, [...(arrivals.get(to) ?? []), performance.now()]);

/** Accepts every push after a delay. With none given, it never answers. */
export const startPushService = (arrivals: Arrivals, delayMs?: number) =>
  listen(0, (request, response) => {
    request.resume();
    if (delayMs === undefined) return;
    setTimeout(() => {
      note(arrivals, request.url?.slice(1) ?? '');
      response.writeHead(201).end();
    }, delayMs);
  });

/** Waits before its greeting and before it accepts a mail. It turns away the addresses in `busyFor`. */
export async function startMailService(arrivals: Arrivals, delayMs: number) {
  const busyFor = new Set<string>();
  const busy = Object.assign(new Error('Try again later'), { responseCode: 451 });
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 50,
    onConnect: (_, done) => void setTimeout(done, delayMs),
    onRcptTo: ({ address }, _, done) => done(busyFor.has(address) ? busy : null),
    onData(stream, { envelope }, done) {
      void Promise.all([once(stream.resume(), 'end'), pause(delayMs)]).then(() => {
        for (const { address } of envelope.rcptTo) note(arrivals, address);
        done();
      });
    },
  });
  const port = await freePort();
  await once(server.listen(port, HOST), 'listening');
  return {
    url: `smtp://${HOST}:${port}`,
    busyFor,
    close: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}
