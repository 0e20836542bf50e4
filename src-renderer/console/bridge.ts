import type { Result } from '@shared/base/refusal';
import type { Bridge, CallName, InputOf, OutputOf } from '@shared/contract/contract';
import { copyOf } from '@shared/kernel/changes';

declare const spellwarden: Bridge;

type Input<Name extends CallName> = undefined extends InputOf<Name> ? [] : [InputOf<Name>];

/** Calls main. Reactive proxies cannot cross, so pass a snapshot of any `$state` object. */
export const call = <Name extends CallName>(name: Name, ...[input]: Input<Name>): Promise<Result<OutputOf<Name>>> =>
  spellwarden.call(name, (name === 'run' ? copyOf(input) : input) as InputOf<Name>);

export const on: Bridge['on'] = (name, listener) => spellwarden.on(name, listener);
