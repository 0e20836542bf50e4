// Holding a spell: an effect on the caster, which sustains the spell's own effects and costs mana.
import { addUp } from '../../base/breakdown';
import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import type { Id, JsonObject } from '../../base/schemas';
import { listed } from '../../base/words';
import { DEFAULTS } from '../../kernel/form';
import type { NamedStep, Scene } from '../../kernel/scene';
import type { Game } from '../../kernel/table';
import { HOUR } from '../../model/durations';
import type { Effect } from '../../model/effect';
import { stillHere } from '../../model/people';
import { effectsOn } from '../../table/modifiers';
import { findPool, shortfall } from '../../table/pools';
import type { CastSpell } from './names';
import { MANA } from './pools';
import type { Tag } from './tags';

export const UPKEEP = 3;
const HELD: Tag = 'held';

export const heldBy = ({ state }: Game, caster: Id): Effect[] =>
  effectsOn(state, caster).filter(({ tags }) => tags.includes(HELD));

const sustainedBy = ({ state }: Game, hold: Effect): Effect[] =>
  hold.sustains.flatMap((id) => state.world.effects[id] ?? []);

/** Its spell's name, and what it is on if its caster holds that spell twice. */
export function labelOf(game: Game, hold: Effect, held: readonly Effect[]): string {
  const name = hold.spell ?? hold.name;
  const alike = held.filter(({ spell }) => spell === hold.spell);
  if (alike.length < 2) return name;
  const on = sustainedBy(game, hold).flatMap(
    ({ bearer, place }) => game.state.characters[bearer ?? '']?.name ?? (place || []),
  );
  return on.length > 0 ? `${name} on ${listed([...new Set(on)])}` : `${name} ${alike.indexOf(hold) + 1}`;
}

const effectsOf = (spell: CastSpell) => [...spell.outcome.effects, ...spell.leaves];

/** What a blow or a cure leaves behind, such as flames, is no longer the spell. */
const isInstant = ({ isHeld, deals, outcome }: CastSpell) =>
  !isHeld && (deals !== 'nothing' || outcome.damage !== '' || outcome.healing !== '');

const continues = (spell: CastSpell) =>
  spell.isHeld || (!isInstant(spell) && effectsOf(spell).some(({ duration }) => duration === ''));

/**
 * A spell that continues or was held gives way to a new cast of it, at whatever level. Its hold ends once it has nothing
 * else to hold. Any other effect is renewed as in every game.
 */
export function endEarlierCasts(scene: Scene, spell: CastSpell, place: string): void {
  const { stage, targets } = scene;
  if (effectsOf(spell).length === 0) return;
  const running = Object.values(scene.state.world.effects).filter((one) => one.spell === spell.name);
  const holds = running.filter(({ tags }) => tags.includes(HELD));
  const isHeld = ({ id }: Effect) => holds.some(({ sustains }) => sustains.includes(id));
  const replaced = running.filter((one) =>
    one.bearer === null
      ? place !== '' && one.place === place && isHeld(one)
      : targets.includes(one.bearer) && !holds.includes(one) && (continues(spell) || isHeld(one)),
  );
  const emptied = holds.filter((hold) => {
    const held = running.filter(({ id }) => hold.sustains.includes(id));
    return held.length > 0 && held.every((one) => replaced.includes(one));
  });
  for (const { id } of [...emptied, ...replaced]) stage.endEffect(id, 'expired');
}

/** Gives the effect that holds the spell, if it is held. */
export function askToHold(scene: Scene, spell: CastSpell, data: JsonObject): Id | null {
  const { actor, stage, targets } = scene;
  const hasLostAim = targets.length > 0 && stillHere(scene.state, targets).length === 0;
  if (hasLostAim || isInstant(spell) || effectsOf(spell).length === 0) return null;

  const help = `It lasts for as long as ${actor.name} pays ${UPKEEP} mana a turn.`;
  if (!stage.form.toggle('hold', continues(spell), { label: 'Hold it', help, by: actor.id })) return null;
  const design = {
    name: `Holding ${spell.name}`.slice(0, LIMITS.name),
    note: `${UPKEEP} mana at the start of each turn, or of each scene outside a fight. A rest or an hour’s wait ends it.`,
    tags: [HELD],
  };
  return stage.startEffect(design, { bearer: actor.id, source: actor.id, spell: spell.name, data });
}

/** A held spell with no end of its own lasts an hour from when it was last paid for. */
export function holdForAnHour({ state }: Game, effect: Effect): void {
  if (!effect.tags.includes(HELD) || (effect.ends.kind !== 'removed' && !effect.data.lapses)) return;
  effect.data.lapses = true;
  effect.began = state.world.clock;
  effect.ends = { kind: 'clock', at: state.world.clock + HOUR, anchor: null, shownAs: 'time' };
}

export const letGo: NamedStep = (scene) => {
  for (const { id } of heldBy(scene, scene.actor.id)) scene.stage.endEffect(id, 'expired');
  return undefined;
};

/** If its prompt was `cancelled`, the caster pays as that proposed. */
export const upkeep: NamedStep = (scene, { cancelled }) => {
  const { actor, stage } = scene;
  const held = heldBy(scene, actor.id);
  // A prompt that has waited until the spells are over has nothing left to ask, and this takes it away.
  if (held.length === 0 && stage.form.isShown) refuse(`${actor.name} no longer holds a spell.`);
  // Someone whom the GM let cast without a style has no mana, and pays none.
  const mana = findPool(scene, actor.id, MANA);
  const most = Math.floor((mana?.value ?? Infinity) / UPKEEP);
  if (held.length === 0 || most === 0) {
    stage.form.note(`${actor.name} can hold no spell now.`);
    return letGo(scene, {});
  }

  const form = cancelled ? DEFAULTS : stage.ask(() => `${actor.name}’s held spells`);
  const options = held.map((hold) => ({ value: hold.id, label: labelOf(scene, hold, held) }));
  const proposed = options.slice(0, most).map(({ value }) => value);
  const kept = form.several('keep', proposed, { label: 'Keep', help: 'The others drop.', by: actor.id, options });
  const cost = form.adjustable('cost', addUp('Mana', [{ label: 'upkeep', amount: UPKEEP * kept.length }]), {
    by: actor.id,
  });
  if (mana) form.object(shortfall(scene, actor.id, MANA, cost));
  if (mana?.value === cost) form.note(`That is the last of ${actor.name}’s mana: they will pass out.`);
  form.submitAs(kept.length > 0 ? 'Keep holding' : 'Let go');

  for (const { id } of held) if (!kept.includes(id)) stage.endEffect(id, 'expired');
  stage.change((table) => heldBy(table, actor.id).forEach((effect) => holdForAnHour(table, effect)));
  if (mana && cost > 0) stage.move({ kind: 'spend', owner: actor.id, pool: MANA, amount: cost, cause: 'upkeep' });
  return undefined;
};
