// docs/training.md gives the method and the results.
import { parseArgs } from 'node:util';
import { SetupError } from '../src/lib/read-settings.ts';
import { runCommand } from './command.ts';
import { lessonsUntilReady, simulate } from './simulate/simulation.ts';

const USAGE = 'Usage: npm run -s simulate -- [--json] [--items 1..1000] [--until-ready]';

function readOptions() {
  try {
    const { values } = parseArgs({
      options: {
        json: { type: 'boolean' },
        items: { type: 'string', default: '30' },
        'until-ready': { type: 'boolean' },
      },
    });
    if (/^(?:[1-9]\d{0,2}|1000)$/.test(values.items))
      return { ...values, items: Number(values.items) };
  } catch {
    // An unknown flag gets the same answer as a bad number.
  }
  throw new SetupError(USAGE);
}

await runCommand(() => {
  const { json, items, 'until-ready': untilReady } = readOptions();
  const results = untilReady
    ? {
        lessonsUntilReady: {
          quick: lessonsUntilReady(items, 1),
          typical: lessonsUntilReady(items, 0.5),
        },
      }
    : simulate(items);

  if (json) {
    console.log(JSON.stringify(results, null, 2));
  } else {
    console.log(`A simulation of ${items} items. It is no measurement of real staff.`);
    for (const [name, value] of Object.entries<number | Record<string, number>>(results)) {
      const figures = typeof value === 'number' ? { '': value } : value;
      for (const [part, figure] of Object.entries(figures))
        console.log(`${`${name} ${part}`.padEnd(28)}${Number(figure.toFixed(3))}`);
    }
  }
  return Promise.resolve();
});
