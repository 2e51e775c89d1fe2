// docs/training.md gives the method and the results.
import { parseArgs } from 'node:util';
import { SetupError } from '../src/lib/read-settings.ts';
import { runCommand } from './command.ts';
import { simulateMenu } from './simulate/real-menu.ts';
import { lessonsUntilReady, simulate } from './simulate/simulation.ts';

const USAGE = `Usage: npm run -s simulate -- [--json] [--items 1..1000] [--until-ready]
       npm run -s simulate -- [--json] --menu FILE...`;

function readOptions() {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        json: { type: 'boolean' },
        items: { type: 'string' },
        'until-ready': { type: 'boolean' },
        menu: { type: 'string', multiple: true },
      },
    });
    const { json, items = '30', 'until-ready': untilReady, menu } = values;
    const isSound = menu
      ? !values.items && !untilReady
      : positionals.length === 0 && /^(?:[1-9]\d{0,2}|1000)$/.test(items);
    const files = [...(menu ?? []), ...positionals];
    if (isSound) return { json, items: Number(items), untilReady, files };
  } catch {
    // An unknown flag gets the same answer as a bad number.
  }
  throw new SetupError(USAGE);
}

const rounded = (figure: number) => Number(figure.toFixed(3));

function printItems(items: number, results: Record<string, number | Record<string, number>>): void {
  console.log(`A simulation of ${items} items. It is no measurement of real staff.`);
  for (const [name, value] of Object.entries(results)) {
    const figures = typeof value === 'number' ? { '': value } : value;
    for (const [part, figure] of Object.entries(figures))
      console.log(`${`${name} ${part}`.padEnd(28)}${rounded(figure)}`);
  }
}

function printJobs({ jobs }: Awaited<ReturnType<typeof simulateMenu>>): void {
  console.log('Lessons to reach each stage, by simulation. It is no measurement of real staff.');
  const rows = Object.entries(jobs).flatMap(([job, { stages }]) =>
    stages.map(({ name, facts, lessons, knownRecall }) => [
      `${job}: ${name}`,
      { facts, ...lessons, knownRecall: rounded(knownRecall) },
    ]),
  );
  console.table(Object.fromEntries(rows));
}

await runCommand(async () => {
  const { json, items, untilReady, files } = readOptions();
  if (files.length > 0) {
    const results = await simulateMenu(files);
    return json ? console.log(JSON.stringify(results, null, 2)) : printJobs(results);
  }

  const results = untilReady
    ? {
        lessonsUntilReady: {
          quick: lessonsUntilReady(items, 1),
          typical: lessonsUntilReady(items, 0.5),
        },
      }
    : simulate(items);
  return json ? console.log(JSON.stringify(results, null, 2)) : printItems(items, results);
});
