import { endAdminWork } from '../../lib/admin-work.ts';
import { endSession } from '../../lib/session.ts';
import { forgetUnsent, unsentOf } from './unsent-answers.ts';
import { membership } from './membership.ts';

/** Ends with a full page load, so that nothing of theirs is left in memory either. */
export async function signOut(): Promise<void> {
  if (membership.value.is === 'member')
    forgetUnsent(unsentOf(membership.value.workspace.member.id));
  membership.value = { is: 'loading' };
  endAdminWork();
  await endSession();
  location.replace('/app');
}
