<!-- An entry as it is read at the table. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import { factsOf } from '@shared/features/imports/spreadsheet/columns';
  import type { LibraryEntry } from '@shared/kernel/library';
  import { creature } from '@shared/library/creature';
  import { escaped } from '@shared/library/intake/markdown';
  import { entrySummary } from '@shared/library/kinds';
  import { withSpells } from '@shared/library/spell-names';
  import { standIn } from '@shared/library/stand-in';
  import { damageInBrief } from '@shared/mechanics/describing/attack-dice';
  import { statBlockOf } from '@shared/mechanics/describing/stat-block';
  import { conditionsOf } from '@shared/mechanics/rulebook';
  import LongText from '@ui/LongText.svelte';
  import { session } from '../session.svelte';
  import { findEntries } from './find-entries';
  import { actionLines, triggerLines } from './own-rules';
  import PrepText from './PrepText.svelte';
  import { spellFacts } from './spell-facts';

  interface Props {
    entry: LibraryEntry;
  }
  const { entry }: Props = $props();

  const LONGEST_TILE = 24;

  const { system } = $derived(session);
  let showsFields = $state(false);
  let spells = $state.raw<LibraryEntry[]>([]);

  const body = $derived(
    entry.kind === 'creature' ? creature.safeParse({ ...entry.data, name: entry.name }).data : undefined,
  );
  /** In a game that sets creatures out in stat blocks, that is what is read, and the fields are a click away. */
  const block = $derived.by(() => {
    const one = body && system.statBlock && standIn(session, entry);
    return one && { text: statBlockOf(one.game, one.character), summary: system.summary(one.game, one.character) };
  });
  /** Its text has its health and defence, unless they have been edited since. */
  const isAsWritten = $derived([body?.maxHealth, body?.defence].every((one) => body?.statBlock.includes(`** ${one}`)));
  const facts = $derived.by(() => {
    if (entry.kind === 'spell') return spellFacts(system, entry.data);
    const nameOf = (id: string) => spells.find((spell) => spell.id === id)?.name;
    const data = body ? withSpells(system, { ...entry.data, attacks: [] }, nameOf) : entry.data;
    return entry.kind === 'page' ? [] : factsOf(system, { kind: entry.kind, name: entry.name, data });
  });
  const hasGameRules = $derived(
    entry.kind === 'condition' &&
      conditionsOf(system, { name: entry.name, tags: [] }).some(
        ({ modifiers, triggers, actions }) => modifiers?.length || triggers?.length || actions,
      ),
  );
  const attacks = $derived(
    (body?.attacks ?? []).map((attack) => {
      const [{ name, toHit }, damage] = [attack, damageInBrief(attack)];
      return [`**${escaped(name)}**`, toHit && `${escaped(toHit)} to hit`, damage && `${escaped(damage)} damage`]
        .filter(Boolean)
        .join(' · ');
    }),
  );
  const texts = $derived(
    Object.entries({
      Attacks: attacks.join('\n'),
      Actions: body && actionLines(body).join('\n'),
      'Runs by itself': body && triggerLines(body).join('\n'),
      ...(!block && { 'Stat block': body?.statBlock, Notes: body?.notes }),
    }).filter(([, text]) => text),
  );

  $effect(() => void findEntries({ ids: body?.spells ?? [] }).then((found) => (spells = found)));
</script>

{#if entry.kind === 'spell'}<p class="muted">{system.spellSummary(entry.data)}</p>{/if}
{#if entry.description}<section><PrepText text={entry.description} /></section>{/if}
{#if block}
  <article aria-label="Stat block of {entry.name}">
    {#if !isAsWritten}
      <p class="row wrap vitals">
        {#if !body?.statBlock}<em class="grow">{block.summary}</em>{/if}
        <strong>{entrySummary(system, entry)}</strong>
      </p>
    {/if}
    <PrepText text={block.text} />
    {#if !body?.statBlock && spells.length > 0}
      <p><strong>Spells</strong> {spells.map(({ name }) => name).join(', ')}</p>
    {/if}
  </article>
  {#if body?.notes}<section><PrepText text={body.notes} /></section>{/if}
  <button class="button quiet small more" aria-expanded={showsFields} onclick={() => (showsFields = !showsFields)}>
    {#if showsFields}<ChevronUp />{:else}<ChevronDown />{/if}As the rules have it
  </button>
{/if}
{#if facts.length > 0 && (!block || showsFields)}
  <dl>
    {#each facts as { key, title, value } (key)}
      <div class={{ long: value.length > LONGEST_TILE }}>
        <dt class="label">{title}</dt>
        <dd><LongText text={value} /></dd>
      </div>
    {/each}
  </dl>
{/if}
{#each !block || showsFields ? texts : [] as [title, text = ''] (title)}
  <section class="field">
    <h3 class="eyebrow">{title}</h3>
    <PrepText {text} />
  </section>
{/each}
{#if hasGameRules}
  <p class="help">{system.name} has rules for it, which run on any effect of this name.</p>
{:else if !entry.description && facts.length + texts.length === 0}<p class="empty">
    Only its name is known. Press Edit to fill it in.
  </p>{/if}

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    max-width: 52rem;
    padding: 0.6rem min(1.1rem, 3%) 0.9rem;
    border-block: 3px solid var(--accent);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .vitals strong {
    color: var(--accent);
  }
  .more {
    justify-self: start;
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.45rem;
    margin: 0;
  }
  dl div {
    min-width: 5.5rem;
    padding: 0.35rem 0.8rem 0.4rem;
    border-radius: var(--radius-large);
    background: var(--raised);
  }
  dd {
    margin: 0;
    font-size: 1.25rem;
    font-weight: 700;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  dl .long {
    order: 1;
    width: 100%;
  }
  .long dd {
    font-size: 1rem;
    font-weight: 400;
    white-space: pre-line;
  }
  section {
    max-width: 52rem;
    gap: 0.35rem;
  }
</style>
