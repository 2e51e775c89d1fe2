import { randomUUID } from 'node:crypto';
import { addDays, restaurantDay } from '../../src/domain/days.ts';
import { trackOf, type Job } from '../../src/domain/team/job.ts';
import type { Answer } from '../../src/domain/training/answer.ts';
import { planLesson } from '../../src/domain/training/lesson-plan.ts';
import { afterStep, factsOf, nextStep } from '../../src/domain/training/lesson.ts';
import type { Stage } from '../../src/domain/training/stage-defaults.ts';
import type { StagedFact } from '../../src/domain/training/stages.ts';
import { standingOn } from '../../src/domain/training/standing.ts';
import { replay } from '../../src/domain/training/study-state.ts';
import { trainingAt } from '../../src/domain/training/training.ts';
import { resultOf } from '../../src/lib/query-result.ts';
import type { LocalInfo } from '../local/stack.ts';
import { Learner } from '../simulate/learner.ts';
import { newAccount, type Account } from './accounts.ts';

interface Trainee {
  letter: string;
  job: Job;
  /** In the simulation, where a quick learner has 1. */
  ability: number;
  /** Daily, up to yesterday. */
  lessons: number;
  /** They have met nothing of a later one. */
  stage: Stage;
}

const ANSWER_MS = 8000;

/** The simulation's learner takes the real lessons, so no status on the screen is made up. */
function answersOf(facts: StagedFact[], { ability, lessons }: Trainee, today: string): Answer[] {
  const learner = new Learner(lessons, ability, facts.length);
  const log: Answer[] = [];
  for (let daysAgo = lessons; daysAgo > 0; daysAgo--) {
    const day = addDays(today, -daysAgo);
    let lesson = planLesson({
      ...standingOn(facts, replay(log), day),
      doneToday: 0,
      knewMenuAt: null,
    });
    for (let step = nextStep(lesson); step; step = nextStep(lesson)) {
      for (const { key, version } of factsOf(step)) {
        const at = Date.parse(`${day}T15:00Z`) + learner.exposuresToday * ANSWER_MS;
        const answer = learner.meet(facts.findIndex((fact) => fact.key === key))
          ? 'right'
          : 'wrong';
        const outcome = step.is === 'card' ? 'shown' : answer;
        log.push({ id: randomUUID(), fact: key, version, outcome, at, day });
      }
      lesson = afterStep(lesson, step, log.at(-1)?.outcome === 'wrong');
    }
    learner.sleep();
  }
  return log;
}

export async function letGo(director: Account, trainee: Account): Promise<void> {
  const member = (await trainee.workspace()).member.id;
  await resultOf(director.client.rpc('set_member_active', { member, active: false }));
}

export async function hire(
  local: LocalInfo,
  director: Account,
  trainee: Trainee,
): Promise<Account> {
  const { letter, job, stage } = trainee;
  const { code } = await resultOf(director.client.from('join_links').select('code').single());
  const account = await newAccount(local);
  const { client } = account;
  await resultOf(client.rpc('join_restaurant', { code, first_name: 'Trainee', last_name: letter }));

  const workspace = await account.workspace();
  const [member, restaurant] = [workspace.member.id, workspace.restaurants[0]];
  if (!restaurant) throw new Error('The trainee joined no restaurant.');
  await resultOf(director.client.rpc('set_member_job', { member, job }));
  const today = restaurantDay(restaurant.timeZone, Date.now());
  const facts = trainingAt(workspace, restaurant, today)
    .factsFor(trackOf(job))
    .filter((fact) => fact.stage <= stage);
  const unsent = answersOf(facts, trainee, today).map((answer) => ({
    ...answer,
    restaurantId: restaurant.id,
    activeMs: ANSWER_MS,
  }));
  await resultOf(client.rpc('sync_answers', { member, unsent, after_number: 0 }));
  return account;
}
