// Rules that have run once run several times faster, so a few fights are played and thrown away.
import { requestFor } from './requests';
import { thread } from './thread';

export async function warmUp(): Promise<void> {
  const request = await requestFor({ fights: 20 });
  if (thread.hasWorked) return;
  const job = thread.start('forecast', request, (progress) => (!progress.ok || progress.value.isDone) && job.drop());
}
