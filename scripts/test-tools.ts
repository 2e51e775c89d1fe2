// Installs what the tests need beyond packages. They do so themselves, but two runs at once would clash.
import { ensureChromium } from './chromium.ts';
import { runCommand } from './command.ts';
import { ensureInitdb } from './local/postgres-server.ts';

await runCommand(() => {
  console.log(`Chromium    ${ensureChromium()}\nPostgreSQL  ${ensureInitdb()}`);
  return Promise.resolve();
});
