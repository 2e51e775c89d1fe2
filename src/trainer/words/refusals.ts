// One entry for each code that the database refuses with. A test holds the English to the database's.
import { t } from '@lingui/core/macro';
import type { RefusalValues } from '../api/failure.ts';
import { allergenName } from './allergens.ts';
import { enumerated, formatNumber } from './format.ts';

const TOO_LONG: Record<string, (limit: string) => string> = {
  company_name: (limit) => t`The name must be at most ${limit} characters.`,
  restaurant_name: (limit) => t`The restaurant’s name must be at most ${limit} characters.`,
  menu_name: (limit) => t`The menu’s name must be at most ${limit} characters.`,
  first_name: (limit) => t`The first name must be at most ${limit} characters.`,
  last_name: (limit) => t`The last name must be at most ${limit} characters.`,
  email: (limit) => t`The email address must be at most ${limit} characters.`,
};

const REQUIRED: Record<string, () => string> = {
  company_name: () => t`The name is required.`,
  restaurant_name: () => t`The restaurant’s name is required.`,
  menu_name: () => t`The menu’s name is required.`,
  first_name: () => t`The first name is required.`,
  last_name: () => t`The last name is required.`,
};

const REFUSALS: Record<string, (values: RefusalValues) => string | undefined> = {
  too_long: ({ field = '', most = 0 }) => TOO_LONG[field]?.(formatNumber(most)),
  required: ({ field = '' }) => REQUIRED[field]?.(),
  too_many_changes({ most = 0 }) {
    const limit = formatNumber(most);
    return t`Your account can make ${limit} changes in 24 hours, so this one was not saved. Try again later.`;
  },

  // Joining
  already_in_a_team: () => t`This account already belongs to a team.`,
  in_another_team: () =>
    t`This account belongs to another team. Leave that team under Account, then open the link again.`,
  link_revoked: () => t`This link no longer works. Ask your manager for a new one.`,
  deactivated_in_company: () =>
    t`Your access to this team was turned off. Ask a director to turn it on again.`,
  deactivated_at_restaurant: () =>
    t`Your access to this restaurant was turned off. Ask its manager to turn it on again.`,
  manager_cannot_join: () => t`You are a manager, so a director has to add you to this restaurant.`,
  too_many_people: ({ restaurant = '' }) =>
    t`A restaurant holds at most 1,000 people, and ${restaurant} is full. A manager can make room by deactivating former staff.`,

  // People
  last_director: () =>
    t`A company needs a director. Make someone else a director first, or delete the company.`,
  unknown_role: () => t`Choose a role from the list.`,
  unknown_job: () => t`Choose a job from the list.`,
  director_must_reactivate: () =>
    t`A director deactivated them, so only a director can reactivate them.`,
  member_has_left: () => t`They left the team themselves. They can come back with your join link.`,

  // Restaurants
  no_restaurant: () => t`Choose at least one restaurant.`,
  unknown_restaurants: () => t`Choose restaurants from the list.`,
  unknown_time_zone: () => t`Choose a time zone from the list.`,
  unknown_topics: () => t`Choose topics from the list.`,
  too_many_restaurants: () =>
    t`A company holds at most 200 restaurants. Delete one to add another.`,

  // Menus
  director_must_change_menu: () =>
    t`Other restaurants serve this menu, so only a director can change its name or dates.`,
  director_must_delete_menu: () =>
    t`Other restaurants serve this menu, so only a director can delete it.`,
  too_many_menus_at_restaurant: ({ restaurant = '' }) =>
    t`A restaurant holds at most 100 menus, and ${restaurant} is full. Delete one to add another.`,
  too_many_menus_in_company: () =>
    t`A company holds at most 2,000 menus. Share or delete some to add another.`,

  // Items
  too_many_items_on_menu: () => t`A menu holds at most 5,000 items. Put the rest in another menu.`,
  too_many_items_in_company: () =>
    t`A company holds at most 50,000 items. Delete a menu that you no longer use.`,
  import_too_large: () => t`That is too much text for one import. Split it, and import each part.`,
  item_name_too_long: () => t`An item’s name has at most 300 characters.`,
  too_many_pairings: () => t`An item has at most 500 pairings.`,
  confirm_one_by_one({ item = '', allergens = [] }) {
    const names = enumerated(allergens.map(allergenName));
    return t`Nothing was saved. “${item}” is in doubt for ${names}. Confirm each of those by itself, on the item’s page.`;
  },

  // Components and diets
  too_many_parts: () => t`A dish or a component holds at most 50 components.`,
  too_many_components: () => t`A company holds at most 2,000 components.`,
  component_gone: () => t`Nothing was saved. One of the components is no longer there.`,
  equipment_is_fixed: () => t`Equipment cannot be left off a dish.`,
  component_holds_itself: ({ item = '' }) => t`Nothing was saved. “${item}” would hold itself.`,
  components_too_deep: () => t`Nothing was saved. Components nest at most 5 deep.`,
  component_name_taken: ({ item = '' }) =>
    t`Nothing was saved. There is already a component called “${item}”.`,
  director_must_delete_component: () =>
    t`Other restaurants use this component, so only a director can delete it.`,
  director_must_drop_food: () =>
    t`Other restaurants mark this food, so only a director can stop tracking it.`,
  bad_food_name: () => t`Name one food, in at most 40 characters.`,
  too_many_foods: () => t`A company tracks at most 20 foods of its own.`,

  // Photos
  too_many_photos: () => t`A company holds at most 5,000 photos. Remove some to add another.`,
  photo_not_uploaded: () => t`The photo did not arrive. Choose it again.`,

  // Deleting
  last_restaurant: () => t`A company needs one restaurant. To remove the last, delete the company.`,
  wrong_company_name: () => t`That is not the company’s name. Nothing was deleted.`,
  wrong_account_email: () => t`That is not this account’s email. Nothing was deleted.`,
  account_runs_site: () => t`This account runs the site, so it cannot be deleted here.`,

  // Stages
  unknown_stage: () => t`Choose a stage from the list.`,
  allergens_come_first: () => t`Allergens are always in the first stage.`,
  too_many_moves: () => t`A restaurant can have 1,000 moves. Move a whole section instead.`,
  own_sign_off: () => t`Another manager has to sign you off.`,
  bad_questions: () => t`A sign-off holds one to five questions, of up to 1,000 characters each.`,

  // Tonight
  too_many_specials: () =>
    t`A restaurant has at most 20 specials at once. Take one off to add another.`,
  note_too_long: () => t`A note holds at most 1,000 characters.`,

  // Reminders
  unknown_time: () => t`Choose a time from the list.`,
  unknown_day: () => t`Choose days from the list.`,
  no_reminder_hours: () =>
    t`These hours leave no time for a reminder. Change the set hours or the quiet hours.`,

  // Answers
  answers_not_a_list: () => t`Answers must be sent as a list.`,
  too_many_answers: () => t`Send at most 10,000 answers at a time.`,
};

/** Nothing for a refusal that this app has no words for. */
export const refusalWords = (code: string, values: RefusalValues) => REFUSALS[code]?.(values);
