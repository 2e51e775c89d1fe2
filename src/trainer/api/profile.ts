import type { Named } from '../../domain/team/member.ts';
import { rpc } from './client.ts';

export async function renameSelf({ firstName, lastName }: Named): Promise<void> {
  await rpc('rename_self', { first_name: firstName, last_name: lastName });
}

export async function setKnowsMenu(knowsMenu: boolean): Promise<void> {
  await rpc('set_knows_menu', { knows_menu: knowsMenu });
}

export async function leaveCompany(): Promise<void> {
  await rpc('leave_company');
}

/** The database refuses unless what was typed is the account's address. */
export async function deleteAccount(typedEmail: string): Promise<void> {
  await rpc('delete_account', { email: typedEmail });
}
