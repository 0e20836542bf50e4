// A campaign on the real reducer and real SQLite, with loaded dice and names in place of ids.
import { OpenCampaign } from '@main/campaign/open-campaign';
import { createSample } from '@main/campaign/samples';
import { attempt } from '@shared/base/refusal';
import { highestFace, lowestFace } from '@shared/dice/expression';
import { waitingPrompts } from '@shared/engine/waiting';
import { anyGame } from '@shared/games/any-game';
import { SYSTEMS } from '@shared/games/registry';
import { Form } from '@shared/kernel/form';
import { everyone } from '@shared/model/people';
import { timeLeft } from '@shared/table/endings';
import { effectsOn } from '@shared/table/modifiers';
import { slotsOf } from '@shared/table/order';
import { poolOf } from '@shared/table/pools';

/** A small seeded generator of numbers from 0 up to 1 (Lehmer's). */
export function seeded(seed) {
  let value = (Math.abs(seed) % 2147483646) + 1;
  const next = () => (value = (value * 48271) % 2147483647) / 2147483647;
  next();
  return next;
}

export class TestGame {
  /** The faces that main's dice will show next. After those they are seeded. */
  loaded = [];

  constructor(system = anyGame, { path = ':memory:', seed = 1, sample = false } = {}) {
    this.random = seeded(seed);
    const faces = (sides) =>
      this.loaded.shift() ??
      lowestFace(sides) + Math.floor(this.random() * (highestFace(sides) - lowestFace(sides) + 1));
    this.options = { faces, systems: [system, ...SYSTEMS] };
    this.campaign = sample
      ? createSample(path, system, this.options)
      : OpenCampaign.create(path, 'Test', system, this.options);
  }

  get state() {
    return this.campaign.state;
  }

  /** Throws if it is refused. */
  run(type, input = {}) {
    this.campaign.run({ type, ...input });
    return this;
  }

  /** The reason that it is refused for, or null if it was carried out. */
  refusal(type, input = {}) {
    const result = attempt(() => this.run(type, input));
    return result.ok ? null : result.reason;
  }

  undo() {
    this.campaign.undo();
    return this;
  }

  redo() {
    this.campaign.redo();
    return this;
  }

  /** Starts an effect on someone, or on the party for null, with any other fields of a design. */
  afflict(name, effect, duration = '', { secret = false, dependsOn = null, ...design } = {}) {
    const targets = name === null ? [] : [this.id(name)];
    return this.run('effect', { targets, secret, dependsOn, design: { name: effect, duration, ...design } });
  }

  damage(name, amount, options = {}) {
    return this.run('damage', { targets: [this.id(name)], amount: `${amount}`, ...options });
  }

  load(...faces) {
    this.loaded.push(...faces);
    return this;
  }

  /** Adds someone, with any fields of a profile. */
  add(name, { health = '', initiative = '', hidden = false, count = 1, grouped = false, ...profile } = {}) {
    return this.run('add', { name, health: `${health}`, initiative: `${initiative}`, hidden, count, grouped, profile });
  }

  next(times = 1) {
    for (let turn = 0; turn < times; turn++) this.run('next');
    return this;
  }

  /** Has a long wait go on from stint to stint, as the console does. */
  keepWaiting() {
    while (this.state.world.jump?.underWay) this.run('keepWaiting');
    return this;
  }

  reopen() {
    this.campaign.close();
    this.campaign = OpenCampaign.open(this.campaign.path, this.options);
    return this;
  }

  get prompts() {
    return waitingPrompts(this.campaign);
  }

  /** What the newest prompt shows for these values. */
  page(values = {}) {
    const form = new Form(values, true);
    this.prompts.at(-1).fill(form);
    return form.page;
  }

  /** Answers the newest prompt. `faces` are real dice, by roll key. */
  answer(values = {}, faces = {}, anyway = false) {
    return this.run('answer', { prompt: this.prompts.at(-1).id, values, faces, anyway });
  }

  /** Answers every prompt with its defaults. */
  finish() {
    while (this.prompts.length > 0) this.answer();
    return this;
  }

  character(name) {
    const found = everyone(this.state).find((character) => character.name === name);
    if (!found) throw new Error(`Nobody is called ${name}.`);
    return found;
  }

  id(name) {
    return this.character(name).id;
  }

  ids(...names) {
    return names.map((name) => this.id(name));
  }

  spell(name) {
    return this.campaign.library.named('spell', name).id;
  }

  pool(name, key = 'health') {
    return poolOf(this.campaign, name === null ? null : this.id(name), key).value;
  }

  /** The names of the effects on someone. */
  effects(name) {
    return effectsOn(this.state, this.id(name)).map((effect) => effect.name);
  }

  effect(name) {
    return Object.values(this.state.world.effects).find((effect) => effect.name === name);
  }

  left(effectName) {
    return timeLeft(this.state, this.effect(effectName)).words;
  }

  get order() {
    return slotsOf(this.state).map((slot) => this.names(slot));
  }

  get active() {
    return this.names(this.state.world.encounter.active);
  }

  get round() {
    return this.state.world.encounter.round;
  }

  get entries() {
    return this.campaign.log.ofSession(this.state.session);
  }

  get log() {
    return this.entries.map((entry) => entry.text);
  }

  get publicLog() {
    return this.entries.flatMap((entry) => entry.public?.text ?? []);
  }

  /** The newest entry whose text includes these words. */
  entry(words) {
    return this.entries.findLast((entry) => entry.text.includes(words));
  }

  /** Presses Next so many times, and gives whose turn it was after each, as "2:Ana" for round 2. */
  turns(times) {
    return Array.from({ length: times }, () => `${this.next().round}:${this.active}`);
  }

  names(ids) {
    return ids.map((id) => this.state.characters[id].name).join('+');
  }
}

/** A at 20, B at 15 and C at 10, each with 20 health, on A's turn in round 1. */
export function threeInAFight(system = anyGame, options = {}) {
  const game = new TestGame(system, options);
  game.add('A', { side: 'party', health: 20, initiative: 20 });
  game.add('B', { health: 20, initiative: 15 });
  game.add('C', { health: 20, initiative: 10 });
  return game.run('start');
}
