// A trait by which a small blow cannot take a creature's last hit point.
import type { Step } from '../../../../model/steps';
import type { Feature } from '../block';
import { ALL_BUT_ONE, WAS_CUT_SHORT } from '../last-point';
import { usageOf } from './actions';
import type { Trait } from './trait';

const SMALL_BLOW =
  /^If [\w' -]+ takes (\d+) damage or less that would reduce it to 0 hit points, it (?:is reduced|drops) to 1 hit point instead\.$/i;

export function relentless({ name, text }: Feature): Trait | undefined {
  const [, most] = SMALL_BLOW.exec(text) ?? [];
  const { uses, refills, recharge } = usageOf(name);
  if (!most || recharge || Number(uses ?? 1) > 1 || refills === 'turn') return undefined;
  const label = name.replace(/ ?\(.*/, '');
  // Death Ward has no say in when it is used, so it goes first.
  const isReady = 'health > 0 and not has("Relentless used") and not has("Death Ward")';
  const spent: Step = {
    effect: {
      name: 'Relentless used',
      triggers: [{ on: refills === 'rest' ? 'rest' : 'long rest', do: [{ remove: 'this' }] }],
    },
    who: 'actor',
    secret: 'side = "foe"',
  };
  return {
    modifiers: [
      { on: 'damage taken', label, if: isReady, becomes: `if amount <= ${most} then ${ALL_BUT_ONE} else amount` },
    ],
    triggers: [
      {
        on: 'damage taken',
        name: label,
        if: `${WAS_CUT_SHORT} and full_amount <= ${most} and ${isReady}`,
        do: [{ say: '{actor} stays up' }, ...(uses ? [spent] : [])],
      },
    ],
  };
}
