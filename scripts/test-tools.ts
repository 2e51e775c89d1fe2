// Installs what the tests need beyond packages. They do so themselves, but two runs at once would clash.
import { ensureChromium } from './chromium.ts';
import { runCommand } from './command.ts';
import { ensureInitdb } from './local/postgres-server.ts';
import { ensureWebKit, HAS_WEBKIT_BUILD } from './webkit.ts';

await runCommand(() => {
  console.log(`Chromium    ${ensureChromium()}\nPostgreSQL  ${ensureInitdb()}`);
  console.log(`Browser     ${ensureChromium('notifications')}`);
  if (HAS_WEBKIT_BUILD) console.log(`WebKit      ${ensureWebKit()}`);
  return Promise.resolve();
});
