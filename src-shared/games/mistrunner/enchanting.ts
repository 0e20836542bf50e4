// Making things, which is always an Enchantment cast.
import { z } from 'zod';
import { id } from '../../base/schemas';
import type { Form } from '../../kernel/form';
import { procedure } from '../../kernel/procedure';
import type { Run } from '../../kernel/run';
import type { Game } from '../../kernel/table';
import { isLong } from '../../mechanics/long-casts';
import type { Character } from '../../model/character';
import { DAY } from '../../model/durations';
import { say } from '../../model/line';
import { characterOf } from '../../model/people';
import { askAttempt, askPrice, insistFirst, settleAttempt, type Attempt } from './attempts';
import { askItem } from './item-commands';
import { itemDesign, itemKind, type ItemDesign } from './item-design';
import { addItem, componentNamed, logBelongings, removeItem } from './items';
import { askCastingTime, askIfInterrupted, beginLongWork, callOff, previewRoll } from './long-casts';
import { castOdds } from './odds';
import { whyNoMagic, type Price } from './pa';

const skill = 'enchantment';

const PURIFYING_TN = 6;

// Only the TN for purifying is the chapter's. The rest are proposals, for the GM to set.
// prettier-ignore
const CRAFTS = {
  vessel:    { label: 'Purify an item',    name: 'Crystal',    tn: PURIFYING_TN, seconds: 0,   done: 'purifies' },
  fetish:    { label: 'Make a fetish',     name: 'Fetish',     tn: 9,            seconds: DAY, done: 'makes the fetish' },
  component: { label: 'Make components',   name: 'Component',  tn: 6,            seconds: 0,   done: 'makes' },
  other:     { label: 'Make a magic item', name: 'Magic item', tn: 8,            seconds: 0,   done: 'enchants' },
};

export const enchant = procedure(z.object({ caster: id, kind: itemKind.default('vessel') }), (run, input) => {
  const caster = characterOf(run.state, input.caster);
  const unlessOverruled = insistFirst(run, () => whyNoMagic(run, caster, skill));

  const { design, price, seconds, attempt, rolled } = run.ask('plan', `${caster.name} enchants`, (form) => {
    form.object(unlessOverruled(whyNoMagic(run, caster, skill)));
    const options = itemKind.options.map((value) => ({ value, label: CRAFTS[value].label }));
    const chosen = form.choice('kind', input.kind, { label: 'To', options });
    const craft = CRAFTS[chosen];
    const design = askItem(form, itemDesign.parse({ kind: chosen, name: craft.name, points: 3 }));
    const price = askPrice(form, [{ label: chosen === 'vessel' ? 'to purify' : 'assumed', amount: craft.tn }]);
    const seconds = askCastingTime(form, run, 'It takes', craft.seconds);
    if (chosen === 'fetish' && (price.tn <= PURIFYING_TN || !isLong(run, seconds)))
      form.object(`A fetish takes more than purifying: a TN above ${PURIFYING_TN}, and longer than a round.`);

    if (isLong(run, seconds)) previewRoll(form, run, caster, { ...price, skill });
    return { design, price, seconds, attempt: isLong(run, seconds) ? null : askRoll(form, run, caster, design, price) };
  });

  if (attempt) make(run, caster, design, attempt, rolled('dice').total);
  else
    run.once('begin', (table) =>
      beginLongWork(table, caster, {
        name: `Enchanting ${design.name}`,
        doing: say`enchanting ${design.name}`,
        note: `Enchantment, TN ${price.tn}. The roll comes when this ends.`,
        seconds,
        finish: { type: 'mistrunner/finishEnchanting', design, ...price },
      }),
    );
  return `${caster.name} enchants ${design.name}`;
});

const unfinished = z.object({ bearer: id, design: itemDesign, tn: z.int(), cost: z.int() });

export const finishEnchanting = procedure(unfinished, (run, { bearer, design, ...price }) => {
  const caster = characterOf(run.state, bearer);
  const title = `${caster.name} finishes ${design.name}`;
  const { attempt, rolled } = run.ask('roll', `${title}, at TN ${price.tn}`, (form) => ({
    attempt: askIfInterrupted(form, run, caster) ? null : askRoll(form, run, caster, design, price),
  }));
  if (attempt) make(run, caster, design, attempt, rolled('dice').total);
  else run.once('interrupted', (table) => callOff(table, caster));
  return title;
});

function askRoll(form: Form, game: Game, caster: Character, { kind, name }: ItemDesign, price: Price): Attempt {
  const purpose = `to ${kind === 'vessel' ? 'purify' : 'make'} ${name}`;
  const attempt = askAttempt(form, game, caster, { ...price, skill, purpose });
  form.odds(() => castOdds(attempt));
  form.submitAs('Enchant');
  return attempt;
}

function make(run: Run, caster: Character, design: ItemDesign, attempt: Attempt, total: number): void {
  run.once('make', (table) => {
    if (!settleAttempt(table, caster, attempt, total)) return;
    const material = componentNamed(table.state, caster, design.standsFor);
    if (material) removeItem(table, caster, material, 1);
    addItem(table, caster, design);
    const count = design.kind === 'component' ? ` ×${design.count}` : '';
    logBelongings(table, caster, say`${CRAFTS[design.kind].done} ${design.name}${count}`);
  });
}
