import { z } from 'zod';
import { addUp, sum } from '../base/breakdown';
import { findNamed } from '../base/names';
import { refuse } from '../base/refusal';
import { checked, id, shortText } from '../base/schemas';
import { folded, signed, splitNumber } from '../base/words';
import { parseDice } from '../dice/notation';
import { logAheadOfRolls } from '../kernel/log';
import { procedure } from '../kernel/procedure';
import type { Game } from '../kernel/table';
import { charactersAsOptions, likelyTarget } from '../mechanics/targets';
import type { Character } from '../model/character';
import { forGm, say, secretly } from '../model/line';
import { activeId, bodyOf, everyone, isHidden, present, presentCharacter } from '../model/people';
import { defenceOf, modifiersOf, workingEffectsOn } from '../table/modifiers';
import { damage } from '../table/movements';
import { withTraits } from '../table/traits';

const input = z.object({ attacker: id.optional(), target: id.optional(), attack: shortText.optional() });

const HABIT = 'improvisedAttack';
const habitShape = z.object({ toHit: z.string(), damage: z.string() });

/** One with no saved attack is offered the dice last typed for them, or else for another of their kind. */
function habitOf({ state, system }: Game, attacker: Character): z.infer<typeof habitShape> {
  const { kind } = splitNumber(attacker.name);
  const kin = everyone(state).filter(({ name }) => splitNumber(name).kind === kind);
  const habit = [attacker, ...kin].map(({ id }) => bodyOf(state, id).memory[HABIT]).find(Boolean);
  return habit ? checked(habitShape, habit) : { toHit: system.usualAttack ?? 'd20', damage: '1d6' };
}

/** Games differ on what it is worth to find a target prone or helpless, so the prompt only reminds. */
function openings({ state }: Game, target: Character): string[] {
  return workingEffectsOn(state, target.id).flatMap(({ name, note, tags }) => {
    if (tags.includes('helpless')) return `${target.name} is helpless (${name}). ${note}`.trim();
    return tags.includes('prone') || folded(name) === 'prone' ? `${target.name} is prone. ${note}`.trim() : [];
  });
}

/** One prompt for the roll to hit, and one for the verdict and its damage. */
export const attack = procedure(input, (run, wanted) => {
  const { state } = run;
  const attackerId = run.once('attacker', () => wanted.attacker ?? activeId(state) ?? refuse('Select who attacks.'));
  const attacker = presentCharacter(state, attackerId);
  const named = wanted.attack ? findNamed(attacker.attacks, wanted.attack, `attack of ${attacker.name}’s`) : undefined;

  const habit = habitOf(run, attacker);

  const plan = run.ask('to hit', `${attacker.name} attacks`, (form) => {
    const others = present(state).filter((other) => other.id !== attackerId);
    const proposed = wanted.target ?? likelyTarget(state, attacker, 'foe') ?? others[0]?.id ?? attackerId;
    const options = charactersAsOptions(state, others.length > 0 ? others : [attacker]);
    const target = form.choice('target', proposed, { label: 'Target', options });

    const attacks = attacker.attacks.map(({ name, toHit, damage }, at) => ({
      value: `${at}`,
      label: name,
      hint: `${toHit || 'always hits'} · ${damage}`,
    }));
    const at =
      attacks.length > 0 &&
      form.choice('attack', `${named ? attacker.attacks.indexOf(named) : 0}`, { label: 'With', options: attacks });
    const weapon = at === false ? undefined : attacker.attacks[Number(at)];
    const read = (text: string) => parseDice(withTraits(run, attacker, text));
    const written = weapon?.toHit ?? form.text('toHit', habit.toHit, { label: 'Roll to hit', read });
    const strike = { attacker, target: presentCharacter(state, target), toHit: written };
    const ruling = run.system.ruleOnStrike?.(run, strike);
    const toHit = withTraits(run, attacker, ruling?.toHit ?? written);
    for (const reminder of [...openings(run, strike.target), ...(ruling?.reminders ?? [])]) form.note(reminder);
    form.object(ruling?.objection);
    for (const one of new Set([attacker, strike.target]))
      if (bodyOf(state, one.id).defeated) form.object(`${one.name} is defeated.`);

    const defence = defenceOf(run, strike.target);
    if (defence) form.show(defence);
    const bonuses = modifiersOf(state, attackerId, 'attack');
    const bonus = sum(bonuses.map(({ amount }) => amount));
    if (bonuses.length > 0) form.show(addUp('Modifier to hit', bonuses));
    const label = say`${attacker} rolls to hit ${strike.target}`;
    if (toHit) form.roll('hit', { label, dice: bonus === 0 ? toHit : toHit + signed(bonus), by: attackerId });
    return { target, weapon, written, rollsToHit: toHit !== '' };
  });

  const target = presentCharacter(state, plan.target);
  const total = plan.rollsToHit ? plan.rolled('hit').total : null;
  const defence = defenceOf(run, target);
  const against =
    total === null ? '' : defence ? `${total} against ${defence.label} ${defence.total}` : `${total} to hit`;

  const verdict = run.ask('verdict', `${attacker.name} attacks ${target.name}${against && `: ${against}`}`, (form) => {
    if (bodyOf(state, target.id).defeated) form.note(`${target.name} is already defeated.`);
    const reaches = total === null || !defence || total >= defence.total;
    const options = [
      { value: 'hit', label: 'Hit' },
      { value: 'miss', label: 'Miss' },
    ] as const;
    const hits = form.choice('verdict', reaches ? 'hit' : 'miss', { label: 'Result', options }) === 'hit';
    const usual = withTraits(run, attacker, plan.weapon?.damage || habit.damage);
    const dice = hits ? form.text('amount', usual, { label: 'Damage', read: parseDice }) : habit.damage;
    const label = secretly(say`${attacker} rolls damage`, isHidden(target));
    if (hits) form.roll('damage', { label, dice, by: attackerId });
    else form.submitAs('Miss');
    return { hits, dice, isOverruled: hits !== reaches && defence !== null };
  });

  return run.once('resolve', (table) => {
    const why = forGm(against && ` (${against}${verdict.isOverruled ? ', overruled' : ''})`);
    logAheadOfRolls(
      table,
      'attack',
      say`${attacker} ${verdict.hits ? 'hits' : 'misses'} ${target}${plan.weapon ? ` with ${plan.weapon.name}` : ''}${why}`,
    );
    if (!plan.weapon) bodyOf(table.state, attackerId).memory[HABIT] = { toHit: plan.written, damage: verdict.dice };
    if (verdict.hits) damage(table, target.id, verdict.rolled('damage').total, { source: attackerId });
    return `${attacker.name} attacks ${target.name}`;
  });
});
