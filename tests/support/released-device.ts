// A device's storage exactly as format 1 (commit 0022d4d) left it. These lists never change: a later
// format gets a function of its own.
import { sendAnswers, workspaceOf } from './company.ts';

const only = (keys) => (value) =>
  Object.fromEntries(keys.split(/\s+/).map((key) => [key, value[key]]));

const member = only('id userId firstName lastName email role status joinedAt lastSeenAt');
const restaurant = only('id name timeZone readyBy showsBoard skippedTopics');
const menu = only('id name revision restaurantIds startsOn endsOn');
const item = only(`id menuId version createdAt kind name section description ingredients leaveOut
  tableLine pairings price glassPrice bottlePrice producer grapes region vintage style pronunciation
  startsOn endsOn allergens claimedFree isPriority`);
const unsentAnswer = only('id fact version outcome at day memberId restaurantId activeMs');

/**
 * Replaces all that a signed-in browser holds, but for its session, with what that release would hold
 * for this person now. `alsoLogged` is in the device's log only. Call it on a page outside the trainer.
 */
export async function storeAsReleased(page, person, { unsent = [], alsoLogged = [] }) {
  const current = await workspaceOf(person);
  const workspace = {
    member: member(current.member),
    company: only('id name')(current.company),
    restaurants: current.restaurants.map(restaurant),
    menus: current.menus.map(menu),
    soldOut: current.soldOut.map(only('restaurantId itemId')),
    stamp: current.stamp,
    items: current.items.map(item),
  };
  const log = await sendAnswers(person, []);
  const copies = {
    workspace: { workspace, fetchedAt: Date.now() },
    answers: { memberId: person.id, number: log.at(-1).number, answers: [...log, ...alsoLogged] },
  };
  const waiting = unsent.map((one) => unsentAnswer({ ...one, memberId: person.id }));

  await page.evaluate(
    async ({ copies, waiting }) => {
      const done = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('menufluent-trainer'));
      const store = database.transaction('copies', 'readwrite').objectStore('copies');
      store.clear();
      await Promise.all(Object.entries(copies).map(([key, copy]) => done(store.put(copy, key))));
      for (const one of waiting)
        localStorage.setItem(`menufluent-unsent-answer:${one.id}`, JSON.stringify(one));
    },
    { copies, waiting },
  );
}
