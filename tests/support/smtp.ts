import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { freePort, HOST } from '../../scripts/local/listen.ts';

export const NO_SUCH_USER = { command: 'RCPT TO', reply: '550 5.1.1 No such user' };
export const SPENT_QUOTA = { command: 'DATA', reply: '550 5.4.5 Daily sending quota exceeded' };

/**
 * A real SMTP server that can be stopped, and told to `hang` or to `refuseWith` a code, which
 * answers `RCPT TO`, or a `{ command, reply }`. It offers STARTTLS only when asked to.
 */
export async function startSmtp({ tls = false } = {}) {
  const port = await freePort();
  let server;

  function refusal(command, address) {
    const { refuseWith } = smtp;
    const wanted =
      typeof refuseWith === 'number'
        ? { command: 'RCPT TO', reply: `${refuseWith} Not today, ${address}` }
        : refuseWith;
    if (wanted?.command !== command) return undefined;
    const responseCode = Number(wanted.reply.slice(0, 3));
    return Object.assign(new Error(wanted.reply.slice(4)), { responseCode });
  }

  const smtp = {
    url: `smtp://${HOST}:${port}`,
    received: [],
    signIns: [],
    hang: false,
    refuseWith: undefined,
    mailTo: (address) => smtp.received.filter(({ recipients }) => recipients.includes(address)),

    async start() {
      server = new SMTPServer({
        authOptional: true,
        allowInsecureAuth: true,
        disabledCommands: tls ? [] : ['STARTTLS'],
        disableReverseLookup: true,
        closeTimeout: 50,
        onConnect: (_, done) => smtp.hang || done(),
        onAuth({ password }, { secure }, done) {
          smtp.signIns.push({ password, secure });
          done(password === 'right' ? null : new Error('Wrong password'), { user: 'site' });
        },
        onMailFrom: (_, __, done) => done(refusal('MAIL FROM')),
        onRcptTo: ({ address }, _, done) => done(refusal('RCPT TO', address)),
        async onData(stream, { envelope }, done) {
          const recipients = envelope.rcptTo.map(({ address }) => address);
          const mail = await simpleParser(stream);
          const refused = refusal('DATA');
          if (!refused) smtp.received.push({ ...mail, recipients });
          done(refused);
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
