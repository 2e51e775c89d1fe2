import { restaurantDay } from '../../domain/days.ts';
import { tonightAt } from '../../domain/tonight/tonight.ts';
import { membership } from './membership.ts';
import { chosenRestaurant } from './restaurant.ts';
import { progressWith } from './use-tonight.ts';

function briefingOnScreen() {
  const held = membership.peek();
  if (held.is !== 'member') return undefined;
  const { workspace } = held;
  const { member, restaurants } = workspace;
  const here = restaurants.find(({ id }) => id === chosenRestaurant.peek()) ?? restaurants[0];
  if (!here) return undefined;
  const tonight = tonightAt(workspace, here, restaurantDay(here.timeZone, Date.now()));
  return { ...progressWith(tonight, member.id, here.id), restaurantId: here.id };
}

let underWay = 0;
/** From before the first of the changes under way, since a second sees the first's as unread. */
let before: ReturnType<typeof briefingOnScreen>;

/** A manager who had read the briefing has also read what `saveAndRefresh` makes of it. */
export async function asOwnChange(saveAndRefresh: () => Promise<void>): Promise<void> {
  if (underWay++ === 0) before = briefingOnScreen();
  try {
    await saveAndRefresh();
    const after = briefingOnScreen();
    if (!before?.isUnread && after?.restaurantId === before?.restaurantId) after?.markRead();
  } finally {
    underWay--;
  }
}
