import { runCommand } from './command.ts';
import { checkDeployment } from './doctor/deployment.ts';
import { ownerTasks } from './doctor/owner-tasks.ts';

await runCommand(async () => {
  const findings = await checkDeployment(process.env);
  for (const { name, ok, detail } of findings)
    console.log(`${ok ? 'ok  ' : 'FAIL'}  ${name}: ${detail}`);
  const tasks = ownerTasks(Date.now());
  if (tasks.length > 0) console.log('\nFor you to settle in src/site.ts:');
  for (const task of tasks) console.log(`TODO  ${task}`);
  process.exitCode = findings.every(({ ok }) => ok) ? 0 : 1;
});
