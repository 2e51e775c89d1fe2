// `npm run bench [-- NAME... /PAGE...]`. docs/performance.md gives the method and the results.
import { cpus } from 'node:os';
import { SetupError } from '../src/lib/read-settings.ts';
import { benchAdmin } from './bench/admin.ts';
import { benchBuild } from './bench/build.ts';
import { benchComponent } from './bench/components.ts';
import { benchHistory } from './bench/history.ts';
import { benchImport } from './bench/import.ts';
import { benchLesson } from './bench/lessons.ts';
import { benchLighthouse } from './bench/lighthouse.ts';
import type { Bench } from './bench/measure.ts';
import { benchPdf } from './bench/pdf.ts';
import { benchPrint } from './bench/print.ts';
import { benchReminders } from './bench/reminders.ts';
import { benchBurst, benchSubmit } from './bench/submissions.ts';
import { benchNextQuestion, benchTeam } from './bench/team.ts';
import { runCommand } from './command.ts';
import { Cleanups } from './local/cleanups.ts';
import { startPostgres } from './local/postgres-server.ts';

const benches: Record<string, Bench> = {
  submit: benchSubmit,
  burst: benchBurst,
  admin: benchAdmin,
  pdf: benchPdf,
  build: benchBuild,
  import: benchImport,
  print: benchPrint,
  component: benchComponent,
  lesson: benchLesson,
  team: benchTeam,
  history: benchHistory,
  reminders: benchReminders,
  step: benchNextQuestion,
  lighthouse: benchLighthouse,
};

await runCommand(async () => {
  const given = process.argv.slice(2);
  const pages = given.filter((word) => word.startsWith('/'));
  const wanted = given.filter((word) => !pages.includes(word));
  if (pages.length > 0) wanted.push('lighthouse');
  if (wanted.some((name) => !(name in benches)))
    throw new SetupError(`Choose from: ${Object.keys(benches).join(', ')}`);
  console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);

  for (const [name, bench] of Object.entries(benches)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    const cleanups = new Cleanups();
    const stop = () => void cleanups.run().then(() => process.exit(1));
    process.on('SIGINT', stop);
    try {
      const server = cleanups.closing(await startPostgres());
      const results = await bench({ cleanups, server, pages });
      for (const { measure, figure, met } of results)
        console.log(`${met ? 'met   ' : 'MISSED'}  ${measure}: ${figure}`);
    } finally {
      await cleanups.run();
      process.off('SIGINT', stop);
    }
  }
});
