<!-- The step builder outside the workshop. The rules are held as a creature's in a tiny game file, and checked as one. -->
<script lang="ts">
  import type { JsonObject } from '@shared/base/schemas';
  import { checkDesign } from '@shared/definition/check';
  import { creature } from '@shared/definition/design';
  import type { Fault, Path } from '@shared/definition/faults';
  import { keyIn, objectLayout } from '@shared/definition/layout';
  import { valueAt } from '@shared/definition/written';
  import { edited, type Edit } from '@shared/features/workshop/edits';
  import { KnownNames } from '@shared/features/workshop/known-names';
  import { renaming } from '@shared/features/workshop/renaming';
  import { SYSTEMS } from '@shared/games/registry';
  import { attack } from '@shared/model/character';
  import { everyone } from '@shared/model/people';
  import { HEALTH, poolsOf } from '@shared/table/pools';
  import { session } from '../session.svelte';
  import Block from './Block.svelte';
  import Control from './Control.svelte';
  import { setEditing } from './editing';
  import { isBlock } from './shown-keys';

  interface Props {
    keys: readonly string[];
    titles: Partial<Record<string, string>>;
    value: JsonObject;
    onchange: (value: JsonObject) => void;
  }
  const { keys, titles, value, onchange }: Props = $props();

  const PAUSE_MS = 250;
  const MOST_ASKED = 20;
  const [OF_ATTACK, OF_CREATURE] = [objectLayout(attack, 'attacks'), objectLayout(creature, 'creatures')];

  const id = $props.id();
  const pathOf = (key: string): Path => ['creatures', id, ...(keyIn(OF_ATTACK, key) ? ['attacks', 0] : []), key];

  /** A game in code does not list its pools, and the GM may have made more. */
  const pools = Object.fromEntries(
    [null, ...everyone(session.state).slice(0, MOST_ASKED)]
      .flatMap((owner) => poolsOf(session, owner?.id ?? null))
      .flatMap(({ key, name }) => (key === HEALTH ? [] : [[name, {}]])),
  );
  const names = $derived(new KnownNames({ pools }, session.system, SYSTEMS));
  const root = $derived(
    edited(
      { game: id, pools, creatures: { [id]: { attacks: [{ name: id }] } } },
      keys.map((key): Edit => ({ does: 'set', path: pathOf(key), value: value[key] ?? null })),
    ) as JsonObject,
  );

  let faults = $state.raw<Fault[]>([]);
  $effect(() => {
    const [file, { system }] = [root, session];
    const timer = setTimeout(() => {
      const checked = checkDesign(file, SYSTEMS, system);
      faults = checked.ok ? [] : checked.mistakes;
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  });

  function edit(edits: Edit[]) {
    const next = edited(root, edits);
    onchange({ ...value, ...Object.fromEntries(keys.map((key) => [key, valueAt(next, pathOf(key)) ?? undefined])) });
  }

  function rename(from: Path, to: string): Path {
    const { edits, path } = renaming(OF_CREATURE, root, from, to);
    edit(edits);
    return path;
  }

  setEditing({ root: () => root, names: () => names, faults: () => faults, edit, rename });
</script>

{#each keys as key (key)}
  {const layout = $derived(keyIn(OF_ATTACK, key) ?? keyIn(OF_CREATURE, key))}
  {#if layout && isBlock(layout, value[key])}
    <div data-rules>
      <Block
        layout={{ ...layout, description: key === 'do' ? '' : layout.description }}
        path={pathOf(key)}
        value={value[key]}
        title={titles[key]}
      />
    </div>
  {:else if layout}
    <div class="field">
      <span class="label">{titles[key]}</span>
      <Control {layout} path={pathOf(key)} value={value[key]} label={titles[key]} />
    </div>
  {/if}
{/each}
