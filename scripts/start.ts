import { setFlagsFromString } from 'node:v8';
import { runCommand } from './command.ts';
import { Cleanups } from './local/cleanups.ts';
import { startStack, type Pages } from './local/stack.ts';

const cleanups = new Cleanups();

function pagesAskedFor(): Pages {
  if (process.argv.includes('--no-pages')) return 'none';
  return process.argv.includes('--dev') ? 'dev' : 'built';
}

async function stop(): Promise<never> {
  await cleanups.run();
  process.exit(0);
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => void stop());

// A launcher that is killed outright passes no signal on, and would leave the ports held.
const launcher = process.ppid;
setInterval(() => process.ppid !== launcher && void stop(), 500).unref();

await runCommand(async () => {
  try {
    const pages = pagesAskedFor();
    const local = await startStack(pages, cleanups);
    // On a machine with memory to spare, V8 would let the heap grow fourfold between collections.
    // Set only now, since code that loads after it misses the compile cache.
    setFlagsFromString('--heap-growing-percent=30');
    const lines = [
      `Site     ${local.siteUrl}${pages === 'none' ? '  (/api only)' : ''}`,
      `Inbox    ${local.inboxUrl ?? 'none: mail goes to SMTP_URL'}`,
      pages !== 'none' && `Admin    ${local.siteUrl}/${local.adminPath}`,
      local.admin &&
        `Sign in  ${local.admin.email}  ${local.admin.password}  (unless changed since the first start)`,
    ];
    console.log(`\n  ${lines.filter(Boolean).join('\n  ')}\n\nCtrl-C stops everything.`);
  } catch (error) {
    if (cleanups.started) return;
    await cleanups.run();
    throw error;
  }
});
