import type { LogEntry } from '../../api/log-entry.ts';
import { counted } from '../../../domain/wording.ts';

/** What was done, to follow the name of whoever did it. `person` is whom it was done to. */
export function describeEntry({ action, context }: LogEntry, person: string): string {
  const { name, role, saved = 0, removed = 0 } = context;
  const phrases: Record<string, string> = {
    'company.renamed': `renamed the company to ${name}`,
    'restaurant.added': `added the restaurant ${name}`,
    'restaurant.changed': `changed the settings of ${name}`,
    'restaurant.deleted': `deleted the restaurant ${name}`,
    'training.changed': 'changed what is taught',
    'link.made': 'made a new join link',
    'link.revoked': 'revoked the join link',
    'member.joined': 'joined the team',
    'member.left': 'left the team',
    'member.renamed': 'changed their name',
    'member.changed': `set ${person} as ${role}`,
    'member.deactivated': `deactivated ${person}`,
    'member.reactivated': `reactivated ${person}`,
    'menu.added': `added the menu ${name}`,
    'menu.changed': `changed the name, dates or locations of ${name}`,
    'menu.shared': `changed where ${name} is served`,
    'menu.deleted': `deleted the menu ${name}`,
    'menu.imported': `imported a file into ${name}: ${counted(saved, 'item')} saved, ${removed} removed`,
    'item.added': `added ${name}`,
    'item.changed': `changed ${name}${context.wording_only ? ', and said that only the wording changed' : ''}`,
    'item.deleted': `deleted ${name}`,
    'item.sold_out': `marked ${name} sold out`,
    'item.back': `put ${name} back on`,
  };
  return phrases[action] ?? action;
}
