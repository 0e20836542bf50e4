// What comes of a failed formula, or of trouble with components. The chapter leaves it to the GM, so this asks.
import { announceMishap } from '../../casting/casts';
import { deliver, doesNothing, outcome, type Outcome } from '../../casting/outcomes';
import { inTurnOrder, tickInRange } from '../../casting/targets';
import { say } from '../../chronicle/line';
import { parseDice } from '../../dice/notation';
import { LIMITS } from '../../limits';
import type { Form } from '../../prompts/form';
import type { Run } from '../../prompts/run';
import type { Id } from '../../schemas';
import type { Character } from '../../state/character';
import { bodyOf, isHidden } from '../../table/characters';
import { DURATION_EXAMPLES, parseDuration } from '../../table/durations';
import type { Game } from '../../table/table';
import { resist } from './resistance';
import { land, type Casting, type ShapedSpell } from './spell-effects';

const MISHAPS = {
  fizzle: { label: 'It fizzles', title: 'Fizzle', text: 'The spell comes to nothing.' },
  backfire: { label: 'It backfires', title: 'Backfire', text: 'The magic turns on its caster.' },
  awry: { label: 'It goes awry', title: 'Gone awry', text: 'The spell lands where it was never meant to.' },
};

const CHOICES = [
  ...(['fizzle', 'backfire', 'awry'] as const).map((value) => ({ value, label: MISHAPS[value].label })),
  { value: 'own', label: 'A mishap of my own' },
  { value: 'skip', label: 'No mishap' },
] as const;

/** One mishap, as the GM has settled it. */
export interface Mishap {
  title: string;
  text: string;
  victims: Id[];
  /** Whether the spell itself lands on the victims, and whether they may resist it first. */
  spell: 'lost' | 'lands' | 'resistible';
  /** What they suffer apart from the spell. */
  harm: Outcome;
}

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
  const title = form.text('name', 'Wild magic', { label: 'Its name' }).trim().slice(0, LIMITS.name) || 'Wild magic';
  const text = form.text('text', '', { label: 'What the players see' });
  const damage = askDamage(form, '', 'If any');
  const duration = form.text('lasts', '1 round', {
    label: 'Lasts',
    help: 'Leave it empty for no timer.',
    suggestions: DURATION_EXAMPLES,
    read: parseDuration,
  });
  const effects = duration.trim() ? [{ name: title, note: text, duration }] : [];
  const victims = tickInRange(form, state, 'It lands on', [caster.id]);
  return { title, text: text || title, victims, spell: 'lost', harm: outcome.parse({ damage, effects }) };
}

export function carryOut(run: Run, caster: Character, casting: Casting, mishap: Mishap): void {
  const { title, text, victims, spell, harm } = mishap;
  run.once('announce', (table) => announceMishap(table, caster, title, say`${text}`));
  const struck = spell === 'resistible' ? resist(run.part('resist'), caster, casting, victims) : victims;
  if (spell !== 'lost' && struck.length > 0) land(run.part('spell'), caster, casting, { targets: struck, object: '' });
  deliver(run.part('harm'), harm, { targets: victims, object: '' }, { caster, spell: title, variables: {} });
}
