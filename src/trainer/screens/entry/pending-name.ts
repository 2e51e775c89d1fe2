import { restaurantInLink, restaurantName } from '../../../lib/sign-up-link.ts';
import { suggestRestaurantName } from '../../api/joining.ts';
import { readAccount } from '../../api/sign-in.ts';

/** What the company form starts with. It is only a suggestion, so a failure does not hold the form up. */
export async function pendingName(): Promise<string> {
  const inLink = restaurantInLink(location);
  if (inLink) return inLink;
  const inAccount = restaurantName((await readAccount()).restaurant);
  return suggestRestaurantName(inAccount).catch(() => inAccount);
}
