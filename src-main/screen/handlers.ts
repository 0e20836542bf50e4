import type { Handlers } from '@shared/contract';
import type { SCREEN_CALLS, ScreenStatus } from '@shared/player-view/calls';
import type { Desk } from '../desk';
import { Projector } from './projector';

export function screenHandlers(desk: Desk): Handlers<keyof typeof SCREEN_CALLS> {
  const projector = new Projector(desk, () => refresh());
  const projection = () => desk.current?.projection() ?? null;
  const status = (): ScreenStatus => ({
    isProjecting: projector.isOpen,
    isBlank: desk.current?.curtain.isBlank ?? false,
    isFrozen: !!desk.current?.curtain.frozen,
  });

  const sendStatus = whenChanged((latest: ScreenStatus) => desk.send('screenStatus', latest));
  const sendProjection = whenChanged((latest: ReturnType<typeof projection>) => projector.show(latest));
  function refresh(): void {
    if (projector.isOpen) sendProjection(projection());
    sendStatus(status());
  }
  desk.on('changed', refresh);

  return {
    screenStatus: status,
    projection,
    setScreen({ isProjecting, ...curtain }) {
      if (Object.keys(curtain).length > 0) desk.campaign().drawCurtain(curtain);
      if (isProjecting === true) projector.open();
      if (isProjecting === false) projector.close();
      refresh();
    },
  };
}

/** Even an unchanged message would tell the players that something secret had happened. */
function whenChanged<Value>(send: (value: Value) => void): (value: Value) => void {
  let sent: string | undefined;
  return (value) => {
    const text = JSON.stringify(value);
    if (text !== sent) send(value);
    sent = text;
  };
}
