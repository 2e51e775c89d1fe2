import { resultOf } from '../../../src/lib/query-result.ts';
import { database } from '../database.ts';
import { log } from '../log.ts';
import { settings } from '../settings.ts';
import { publishingSituation, type Situation } from './situation.ts';

const TIMEOUT_MS = 8000;

export async function deployIfDue(): Promise<void> {
  const situation = await publishingSituation();
  if (situation.status.plan === 'due') await deploy(situation, { automatic: true });
}

/** Calls the build hook, unless another caller just has. Resolves with the failure, if any. */
export async function deploy(
  { nextDeploy }: Situation,
  { automatic }: { automatic: boolean },
): Promise<string | undefined> {
  const claimed = await resultOf(
    database()
      .from('deploys')
      .upsert({ ...nextDeploy, automatic }, { ignoreDuplicates: true })
      .select('number'),
  );
  if (claimed.length === 0) return undefined;

  const failure = await callBuildHook();
  log(failure ? 'warn' : 'info', 'build hook called', {
    deploy: nextDeploy.number,
    automatic,
    failure,
  });
  if (failure)
    await resultOf(database().from('deploys').update({ failure }).eq('number', nextDeploy.number));
  return failure;
}

async function callBuildHook(): Promise<string | undefined> {
  try {
    const response = await fetch(settings().BUILD_HOOK_URL, {
      method: 'POST',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return response.ok ? undefined : `The build hook answered ${response.status}.`;
  } catch {
    return 'The build hook did not answer.';
  }
}
