import { TRACKS } from '../../src/domain/team/job.ts';
import { lessonsToReach } from '../../src/domain/training/forecast.ts';
import { stagedFacts } from '../../src/domain/training/stages.ts';
import { SetupError } from '../../src/lib/read-settings.ts';
import { readGivenFile, whyRefused } from '../menu-check/given-file.ts';
import { loadWords } from '../menu-check/words.ts';
import { simulateStages } from './by-stages.ts';
import { courseFrom } from './read-course.ts';

const readAll = (files: string[]) =>
  Promise.all(
    files.map((name) =>
      readGivenFile(name).catch(async (error: unknown) => {
        throw new SetupError(`${name}: ${await whyRefused(error)}`);
      }),
    ),
  );

/** Each job's stages on these files, beside the forecast that a manager would see. */
export async function simulateMenu(files: string[]) {
  const course = courseFrom(await readAll(files), new Date().toISOString().slice(0, 10));
  const { stageName } = await loadWords();
  const jobs = TRACKS.map((track) => {
    const facts = stagedFacts(course, track);
    const stages = simulateStages(facts).map(({ stage, ...figures }) => ({
      name: stageName(track, stage),
      ...figures,
      forecast: lessonsToReach(facts, stage),
    }));
    return [track, { stages }] as const;
  });
  return { jobs: Object.fromEntries(jobs) };
}
