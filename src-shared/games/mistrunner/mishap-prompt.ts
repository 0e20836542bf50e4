// The GM's last word on a mishap.
import type { Id } from '../../base/schemas';
import { parseDice } from '../../dice/notation';
import type { Form } from '../../kernel/form';
import type { Game } from '../../kernel/table';
import { askDuration, askName } from '../../mechanics/fields';
import { doesNothing, outcome } from '../../mechanics/outcomes';
import { inTurnOrder, tickInRange } from '../../mechanics/targets';
import type { Character } from '../../model/character';
import { bodyOf, isHidden } from '../../model/people';
import type { ShapedSpell } from './landing';
import { MISHAPS, type Mishap } from './mishaps';

const CHOICES = [
  ...(['fizzle', 'backfire', 'awry'] as const).map((value) => ({ value, label: MISHAPS[value].label })),
  { value: 'own', label: 'A mishap of my own' },
  { value: 'skip', label: 'No mishap' },
] as const;

interface Accident {
  caster: Character;
  spell: ShapedSpell;
  targets: readonly Id[];
}

/** The GM may take the proposed one, swap it, write their own or skip it, which gives null. */
export function askMishap(form: Form, game: Game, accident: Accident, proposed: keyof typeof MISHAPS): Mishap | null {
  const { caster, spell } = accident;
  const choice = form.choice('result', proposed, { label: 'What happens', options: CHOICES });
  form.submitAs(choice === 'skip' ? 'Skip it' : 'Let it happen');
  if (choice === 'skip') return null;
  if (choice === 'own') return askInvented(form, game, caster);

  const { title, text } = MISHAPS[choice];
  form.note(text);
  const mishap: Mishap = { title, text, victims: [], spell: 'lost', harm: outcome.parse({}) };
  if (choice === 'fizzle') return mishap;
  if (choice === 'awry') {
    const victims = tickInRange(form, game.state, 'It lands on', [likelyBystander(game, accident)]);
    return { ...mishap, victims, spell: 'resistible' };
  }
  const isHarmful = spell.aim === 'foe' && !doesNothing(spell.outcome);
  const lands = isHarmful && form.toggle('lands', true, { label: `${spell.name} lands on ${caster.name}` });
  const damage = askDamage(form, lands ? '' : '1d6', lands ? 'Besides the spell, if any' : 'Assumed: 1d6');
  return { ...mishap, victims: [caster.id], spell: lands ? 'lands' : 'lost', harm: outcome.parse({ damage }) };
}

function likelyBystander({ state }: Game, { caster, targets }: Accident): Id {
  const isBystander = (one: Character) =>
    one.id !== caster.id && !targets.includes(one.id) && !isHidden(one) && !bodyOf(state, one.id).defeated;
  return (inTurnOrder(state).find(isBystander) ?? caster).id;
}

const askDamage = (form: Form, proposed: string, help: string): string =>
  form.text('harm', proposed, { label: 'Damage', help, read: (text) => text.trim() && parseDice(text) });

function askInvented(form: Form, { state }: Game, caster: Character): Mishap {
  const title = askName(form, 'Wild magic');
  const text = form.text('text', '', { label: 'What the players see' });
  const damage = askDamage(form, '', 'If any');
  const duration = askDuration(form, 'lasts', '1 round', 'Leave it empty for no timer.');
  const effects = duration.trim() ? [{ name: title, note: text, duration }] : [];
  const victims = tickInRange(form, state, 'It lands on', [caster.id]);
  return { title, text: text || title, victims, spell: 'lost', harm: outcome.parse({ damage, effects }) };
}
