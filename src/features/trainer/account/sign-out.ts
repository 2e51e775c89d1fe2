import { endAdminWork } from '../../../lib/admin-work.ts';
import { endSession } from '../../../lib/session.ts';
import { forgetUnsent, unsentOf } from '../../../lib/trainer/unsent-answers.ts';
import { standing } from '../state/standing.ts';

/** Ends with a full page load, so that nothing of theirs is left in memory either. */
export async function signOut(): Promise<void> {
  if (standing.value.is === 'member') forgetUnsent(unsentOf(standing.value.workspace.member.id));
  standing.value = { is: 'loading' };
  endAdminWork();
  await endSession();
  location.replace('/app');
}
