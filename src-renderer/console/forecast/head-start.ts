// Begins the table's forecast before it is asked for. The worker goes on with it once it is, so a figure is ready at once.
import { assumptions } from './assumptions';
import { requestFor } from './requests';
import { thread } from './thread';
import { FEWEST_FOR_A_VERDICT } from './wording';

export async function takeHeadStart(): Promise<void> {
  await assumptions.loaded;
  const request = await requestFor({ ...assumptions.value, encounters: [] });
  if (thread.hasJobs) return;
  const job = thread.start('forecast', request, (progress) => {
    if (!progress.ok || progress.value.isDone || progress.value.answer.fights >= FEWEST_FOR_A_VERDICT) job.drop();
  });
}
