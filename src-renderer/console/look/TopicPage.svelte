<script lang="ts">
  import { capitalized } from '@shared/base/words';
  import type { Command } from '@shared/commands/catalogue';
  import { actionsOf } from '@shared/mechanics/actions';
  import { spellInWords } from '@shared/mechanics/describing/rules';
  import { hasStatBlock, statBlockOf } from '@shared/mechanics/describing/stat-block';
  import type { Topic } from '@shared/mechanics/describing/topics';
  import { defenceOf } from '@shared/mechanics/stats';
  import { stillHere } from '@shared/model/people';
  import { poolInWords, poolsOf } from '@shared/table/pools';
  import EffectDialog from '../dialogs/EffectDialog.svelte';
  import EntryReading from '../library/EntryReading.svelte';
  import PrepText from '../library/PrepText.svelte';
  import { spellFacts } from '../library/spell-facts';
  import { navigation } from '../navigation.svelte';
  import { notebook } from '../notebook/notebook.svelte';
  import PageReading from '../notebook/PageReading.svelte';
  import { selection } from '../selection.svelte';
  import { session } from '../session.svelte';
  import StatBlock from '../table/StatBlock.svelte';
  import Passages from './Passages.svelte';

  interface Props {
    topic: Topic;
  }
  const { topic }: Props = $props();

  const { kind, name, entry, character } = $derived(topic);
  const { system } = $derived(session);
  /** A game's own stat block says all that the rules in words and the traits would. */
  const isBlock = $derived(
    kind === 'creature' && !!system.statBlock && (!character || hasStatBlock(session, character)),
  );
  const passages = $derived(isBlock ? [] : topic.passages());
  const summary = $derived(
    character ? system.summary(session, character) : entry?.kind === 'spell' ? system.spellSummary(entry.data) : '',
  );

  const facts = $derived.by(() => {
    if (entry?.kind === 'spell') {
      const { told } = spellInWords(system, entry.data);
      return spellFacts(system, entry.data).filter(({ key }) => !told.includes(key));
    }
    if (!character) return [];
    const defence = defenceOf(session, character);
    const spells = session.library.flatMap(({ id, name }) => (character.spells.includes(id) ? name : []));
    return [
      ...poolsOf(session, character.id).map((pool) => ({ title: pool.name, value: poolInWords(pool) })),
      ...(defence ? [{ title: defence.label, value: `${defence.total}` }] : []),
      ...(isBlock ? [] : system.traits(session, character)).map(({ name, shown }) => ({ title: name, value: shown })),
      ...(spells.length > 0 ? [{ title: 'Spells', value: spells.join(', ') }] : []),
    ];
  });

  const does = (label: string, command: Command) => ({ label, run: () => session.act(command) });

  const button = $derived.by(() => {
    const [actor] = stillHere(session.state, [selection.actor]);
    if (kind === 'table') return does('Roll on it', { type: 'rollOnTable', table: name, by: actor?.id });
    if (kind === 'condition')
      return { label: 'Put it on…', run: () => navigation.open(EffectDialog, { targets: selection.targets, name }) };
    if (kind === 'encounter') return entry && does('Start it', { type: 'startPrepared', id: entry.id });
    if (kind === 'page') return entry && { label: 'Open it', run: () => notebook.follow(name, 'notebook') };
    if (kind === 'creature') return entry && does('Add one', { type: 'add', name });
    if (entry && actor?.spells.includes(entry.id))
      return does('Cast it', { type: 'cast', caster: actor.id, spell: entry.id });
    const isUsable = kind === 'action' && actor && actionsOf(session, actor).some((one) => one.name === name);
    return isUsable ? does('Use it', { type: 'use', action: `"${name}"`, by: actor.id }) : undefined;
  });
</script>

<div class="row head">
  <div class="grow">
    <h3 class="display">{capitalized(name)}</h3>
    <p class="help">{[capitalized(kind), summary].filter(Boolean).join(' · ')}</p>
  </div>
  {#if button}<button class="button small" onclick={button.run}>{button.label}</button>{/if}
</div>
{#if entry?.kind === 'creature'}
  <EntryReading {entry} />
{:else if entry?.kind === 'page'}
  <PageReading id={entry.id} />
{:else if entry?.description}
  <PrepText text={entry.description} />
{/if}
{#if character && isBlock}<StatBlock text={statBlockOf(session, character)} owner={character} />{/if}
<Passages {passages} />
{#if facts.length > 0}
  <dl>
    {#each facts as { title, value }, at (at)}
      <div>
        <dt class="label">{title}</dt>
        <dd>{value}</dd>
      </div>
    {/each}
  </dl>
{/if}
{#if character?.statBlock && !isBlock}<StatBlock text={character.statBlock} owner={character} />{/if}
{#if kind === 'condition' && passages.length === 0 && !entry?.description}
  <p class="muted">It is only a name and a timer, with no rules of its own.</p>
{/if}

<style>
  .head {
    align-items: start;
  }
  h3 {
    font-size: 1.35rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem 0.9rem;
    margin: 0;
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  dt,
  dd {
    display: inline;
    margin: 0;
    white-space: pre-line;
  }
</style>
