import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { freePort, HOST } from '../../scripts/local/listen.ts';

/** A real SMTP server that can be stopped, and told to `hang` or to `refuseWith` a code. */
export async function startSmtp() {
  const port = await freePort();
  let server;

  const smtp = {
    url: `smtp://${HOST}:${port}`,
    received: [],
    hang: false,
    refuseWith: undefined,
    mailTo: (address) => smtp.received.filter(({ recipients }) => recipients.includes(address)),

    async start() {
      server = new SMTPServer({
        authOptional: true,
        allowInsecureAuth: true,
        disabledCommands: ['STARTTLS'],
        disableReverseLookup: true,
        closeTimeout: 50,
        onConnect: (_, done) => smtp.hang || done(),
        onAuth: ({ password }, _, done) =>
          done(password === 'right' ? null : new Error('Wrong password'), { user: 'site' }),
        onRcptTo: ({ address }, _, done) =>
          done(
            smtp.refuseWith &&
              Object.assign(new Error(`Not today, ${address}`), { responseCode: smtp.refuseWith }),
          ),
        async onData(stream, { envelope }, done) {
          const recipients = envelope.rcptTo.map(({ address }) => address);
          smtp.received.push({ ...(await simpleParser(stream)), recipients });
          done();
        },
      });
      // A client that is killed in mid-sentence is part of some tests.
      server.on('error', () => undefined);
      await new Promise((resolve) => server.listen(port, HOST, resolve));
    },

    stop: () => new Promise((resolve) => server.close(resolve)),
  };

  await smtp.start();
  return smtp;
}
