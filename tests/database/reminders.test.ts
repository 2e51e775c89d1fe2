import { beforeEach, expect, test } from 'vitest';
import sweep from '../../netlify/functions/sweep.ts';
import { deliverNoticesAfter } from '../../netlify/lib/outbox/notices.ts';
import { queueReminders } from '../../netlify/lib/reminders/queue.ts';
import { trainingOf } from '../../netlify/lib/study/training.ts';
import { addDays, DAY_MS, restaurantDay } from '../../src/domain/days.ts';
import { itemRow } from '../../src/domain/rows.ts';
import { todaysLesson } from '../../src/domain/training/todays-lesson.ts';
import { trainingAt } from '../../src/domain/training/training.ts';
import { useBackend } from '../support/backend.ts';
import { call, dish, sendAnswers, unsent, workspaceOf } from '../support/company.ts';
import { startPushService, subscribe } from '../support/push.ts';
import { restaurantIn, zoneAtNoon } from '../support/reminders.ts';
import { stateOf, take } from '../support/study.ts';

const backend = useBackend({ ALLOW_PRIVATE_WEBHOOKS: 'true' });
beforeEach(() => backend.sql('delete from reminders'));

const open = () => restaurantIn(backend.newAccount, zoneAtNoon());
const comeDue = () => backend.sql(`update reminders set next_at = now() where next_at is not null`);
const mailsTo = (people) => people.map(({ email }) => backend.smtp.mailTo(email).length);

async function trainingFor(person, restaurantId, daysAgo = 0) {
  const workspace = await workspaceOf(person);
  const restaurant = workspace.restaurants.find(({ id }) => id === restaurantId);
  const day = restaurantDay(restaurant.timeZone, Date.now() - daysAgo * DAY_MS);
  return trainingAt(workspace, restaurant, day);
}

/** Takes the lesson as a phone would. */
async function study(person, restaurantId, { daysAgo = 0, ...how } = {}) {
  const [training, log] = [await trainingFor(person, restaurantId, daysAgo), []];
  take(todaysLesson(stateOf(training, log), false), log, training.today, how);
  const began = Date.now() - daysAgo * DAY_MS - 60_000;
  await sendAnswers(
    person,
    log.map((answer, index) => ({ ...answer, restaurantId, at: began + index })),
  );
}

test('sweeps at once send one reminder each, in that same sweep', async () => {
  const bistro = await open();
  const service = await startPushService();
  const people = [];
  for (let count = 0; count < 6; count += 1) people.push(await bistro.hireFor('12:00'));
  // Half are decided by the database, and half by the lesson's rules.
  for (const person of people.slice(3)) await study(person, bistro.restaurant, { stopAfter: 1 });
  const phones = [];
  for (const at of [0, 3]) phones.push(await subscribe(backend, people[at], service.newPhone()));

  await comeDue();
  const answers = await Promise.all([sweep(), sweep(), sweep()]);
  expect(answers.map(({ status }) => status)).toEqual([204, 204, 204]);
  const received = () => [phones.map(({ messages }) => messages.length), mailsTo(people)];
  const oneEach = [
    [1, 1],
    [0, 1, 1, 0, 1, 1],
  ];
  expect(received()).toEqual(oneEach);

  await comeDue();
  await sweep();
  expect(received()).toEqual(oneEach);
});

test('only a lesson that is finished today, at any of their restaurants, spares the reminder', async () => {
  const bistro = await open();
  const people = [];
  for (let count = 0; count < 5; count += 1) people.push(await bistro.hireFor('12:00'));
  const [finished, elsewhere, begun, yesterday, practised] = people;
  const other = await bistro.addRestaurant('Other');
  await bistro.addMenu([{ ...bistro.dishes[0], id: '', name: 'Pie' }], {
    at: other,
    menuName: 'Pies',
  });
  const restaurants = [bistro.restaurant, other];
  await call(bistro.director, 'set_member_role', {
    member: elsewhere.id,
    role: 'employee',
    restaurants,
  });

  await study(finished, bistro.restaurant);
  await study(elsewhere, other);
  await study(begun, bistro.restaurant, { stopAfter: 4 });
  await study(yesterday, bistro.restaurant, { daysAgo: 1 });
  await study(practised, bistro.restaurant, { stopAfter: 4, details: { isPractice: true } });
  await comeDue();
  await deliverNoticesAfter(queueReminders);
  expect(mailsTo(people)).toEqual([0, 0, 1, 1, 1]);
  expect(await backend.sql('select 1 from reminders where due_at is not null')).toEqual([]);
});

test('the database finds a course on just the days that a phone does, and the sweep reads the same one', async () => {
  const bistro = await open();
  const { today, facts } = await trainingFor(bistro.director, bistro.restaurant);
  expect((await trainingOf(bistro.restaurant, Date.now())).facts).toEqual(facts);
  const special = itemRow(dish({ name: 'Special' }));
  await call(bistro.director, 'save_special', {
    restaurant: bistro.restaurant,
    stated: special,
    version: 0,
    confirmed: {},
  });

  const found = [];
  for (const [first, last] of [
    [null, -1],
    [null, 0],
    [10, null],
    [11, null],
    [3, 5],
  ]) {
    const [starts_on, ends_on] = [first, last].map((days) =>
      days === null ? null : addDays(today, days),
    );
    await call(bistro.director, 'change_menu', {
      menu: bistro.menu,
      changes: { starts_on, ends_on },
    });
    const server = await bistro.hireFor('12:00');
    await comeDue();
    await deliverNoticesAfter(queueReminders);
    const onPhone = await trainingFor(server, bistro.restaurant);
    found.push([...mailsTo([server]), onPhone.facts.length > 0]);
  }
  expect(found).toEqual([
    [0, false],
    [1, true],
    [1, true],
    [0, false],
    [1, true],
  ]);
});

test('none goes while the restaurant has them off, or to someone who was deactivated', async () => {
  const bistro = await open();
  const people = [await bistro.hireFor('12:00'), await bistro.hireFor('12:00')];
  await call(people[1], 'leave_company');
  await bistro.setHours({ sends_reminders: false });
  await comeDue();
  await deliverNoticesAfter(queueReminders);
  expect(mailsTo(people)).toEqual([0, 0]);

  await bistro.setHours({ sends_reminders: true });
  await comeDue();
  await deliverNoticesAfter(queueReminders);
  expect(mailsTo(people)).toEqual([1, 0]);
});

test.each([
  ['nothing changes', () => undefined, 1],
  ['they study', (bistro, server) => study(server, bistro.restaurant), 0],
  ['they choose none', (bistro, server) => bistro.choose(server, '12:00', []), 0],
  ['reminders go off', (bistro) => bistro.setHours({ sends_reminders: false }), 0],
  ['quiet hours begin', (bistro) => bistro.setHours({ quiet_from: '12:00' }), 0],
])('a reminder that waits for a retry, when %s', async (_, meanwhile, count) => {
  const bistro = await open();
  const server = await bistro.hireFor('12:00');
  backend.smtp.refuseWith = 451;
  await comeDue();
  await deliverNoticesAfter(queueReminders);
  expect(await backend.sql('select 1 from outbox where member_id = $1', server.id)).toHaveLength(1);

  backend.smtp.refuseWith = undefined;
  await meanwhile(bistro, server);
  await backend.sweepLater();
  expect(mailsTo([server])).toEqual([count]);
});

const nudge = (manager, { restaurant }, { id }) =>
  call(manager, 'nudge', { restaurant, member: id });

test('two managers at once send one nudge, which is logged and takes the place of the reminder', async () => {
  const bistro = await open();
  const manager = await bistro.hire('manager');
  const [stopped, neverStarted] = [await bistro.hireFor('12:00'), await bistro.hire()];
  await study(stopped, bistro.restaurant, { daysAgo: 4 });
  const phone = await subscribe(backend, stopped, (await startPushService()).newPhone());

  for (const [person, way] of [
    [stopped, 'push'],
    [neverStarted, 'mail'],
  ]) {
    const answers = await Promise.all(
      [manager, bistro.director].map((one) => nudge(one, bistro, person)),
    );
    expect(answers.sort()).toEqual([way, 'nudged'].sort());
  }
  await comeDue();
  await deliverNoticesAfter(queueReminders);
  expect(phone.messages).toHaveLength(1);
  expect(mailsTo([stopped, neverStarted])).toEqual([0, 1]);
  const logged = await backend.sql(
    `select context ->> 'member' as id from activity_log where action = 'member.nudged' and restaurant_id = $1 order by activity_log.id`,
    bistro.restaurant,
  );
  expect(logged).toEqual([{ id: stopped.id }, { id: neverStarted.id }]);

  await backend.sql(`update reminders set sent_at = sent_at - interval '1 day'`);
  expect(await nudge(manager, bistro, neverStarted)).toBe('mail');
});

test.each([
  [
    'studying',
    (bistro, server) =>
      sendAnswers(server, [
        unsent(bistro.dishes[0], bistro.restaurant, { at: Date.now() - 3 * DAY_MS }),
      ]),
  ],
  ['off', (bistro) => bistro.setHours({ sends_reminders: false })],
  ['quiet', (bistro) => bistro.setHours({ quiet_from: '11:00' })],
  [
    'outside_hours',
    (bistro) => bistro.setHours({ reminders_from: '16:00', reminders_until: '10:00' }),
  ],
  ['declined', (bistro, server) => bistro.choose(server, '12:00', [])],
  ['unreachable', (_, server) => call(server, 'set_my_mail', { topic: 'nudge', is_wanted: false })],
  ['no_lessons', (bistro) => backend.sql('delete from items where menu_id = $1', bistro.menu)],
  ['reminded', () => comeDue().then(() => deliverNoticesAfter(queueReminders))],
])(
  'a nudge that would not go says why (%s), before and after the button is pressed',
  async (reason, arrange) => {
    const bistro = await open();
    const server = await bistro.hireFor('12:00');
    await arrange(bistro, server);

    const { people } = await call(bistro.director, 'team_reminders', {
      restaurant: bistro.restaurant,
    });
    expect(people.find(({ id }) => id === server.id).nudge).toBe(reason);
    expect(await nudge(bistro.director, bistro, server)).toBe(reason);
    expect(await backend.sql('select 1 from outbox where member_id = $1', server.id)).toEqual([]);
  },
);

test('only a manager of the restaurant where they work can nudge', async () => {
  const bistro = await open();
  const other = await bistro.addRestaurant('Other');
  const [server, stranger] = [await bistro.hire(), await bistro.hire('manager', { at: other })];
  await expect(nudge(server, bistro, server)).rejects.toThrow('No access');
  await expect(nudge(stranger, bistro, server)).rejects.toThrow('No access');
  await expect(nudge(stranger, { restaurant: other }, server)).rejects.toThrow('No access');
});
