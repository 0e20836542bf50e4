<script lang="ts">
  import Braces from '@lucide/svelte/icons/braces';
  import FileText from '@lucide/svelte/icons/file-text';
  import Globe from '@lucide/svelte/icons/globe';
  import MessageSquare from '@lucide/svelte/icons/message-square';
  import PenLine from '@lucide/svelte/icons/pen-line';
  import Printer from '@lucide/svelte/icons/printer';
  import Sheet from '@lucide/svelte/icons/sheet';
  import { COPY_NAMES, type Audience } from '@shared/features/chronicle/copy';
  import { FORMAT_NAMES } from '@shared/model/export-formats';
  import Choice from '@ui/Choice.svelte';
  import { navigation } from '../navigation.svelte';
  import { copyRecap, exportLog } from './export-log';
  import RecapDialog from './RecapDialog.svelte';

  interface Props {
    /** The session that is open. */
    number: number;
  }
  const { number }: Props = $props();

  const FORMATS = [
    { format: 'pdf', icon: Printer, help: 'Typeset, with a recap and charts' },
    { format: 'html', icon: Globe, help: 'The same, as one page for a browser' },
    { format: 'md', icon: FileText, help: 'For Obsidian or GitHub' },
    { format: 'csv', icon: Sheet, help: 'For a spreadsheet' },
    { format: 'json', icon: Braces, help: 'For other programs' },
  ] as const;
  const AUDIENCES = (['players', 'gm'] as const).map((value) => ({ value, label: COPY_NAMES[value] }));

  // A slip then tells the players nothing.
  let audience = $state<Audience>('players');
  let reach = $state<'one' | 'all'>('one');
  const reaches = $derived([
    { value: 'one', label: `Session ${number}` },
    { value: 'all', label: 'All sessions' },
  ] as const);
  const which = $derived(reach === 'all' ? reach : number);

  const ways = $derived([
    {
      name: 'Edit the recap',
      icon: PenLine,
      help: 'The session in a few paragraphs',
      run: () => navigation.open(RecapDialog, { number }),
    },
    ...FORMATS.map(({ format, ...rest }) => ({
      ...rest,
      name: FORMAT_NAMES[format],
      run: () => exportLog(format, audience, which),
    })),
    {
      name: 'Copy a recap',
      icon: MessageSquare,
      help: 'As plain text, for the group’s chat',
      run: () => copyRecap(audience, which),
    },
  ]);
</script>

<section class="panel" aria-label="Export">
  <header><h2 class="eyebrow">Export</h2></header>
  <div class="stack scroll">
    <Choice
      label="What to export"
      options={reaches}
      mostChips={2}
      value={reach}
      onchange={(value) => (reach = value)}
    />
    <div class="field">
      <Choice
        label="Whose copy"
        options={AUDIENCES}
        mostChips={2}
        value={audience}
        onchange={(value) => (audience = value)}
      />
      <p class="help">
        {audience === 'gm' ? 'Holds every secret, each one marked.' : 'Holds only what the players may know.'}
      </p>
    </div>
    <div class="stack ways">
      {#each ways as way (way.name)}
        <button class="row way" onclick={way.run}>
          <way.icon />
          <span class="grow"><strong>{way.name}</strong> <span class="help">{way.help}</span></span>
        </button>
      {/each}
    </div>
  </div>
</section>

<style>
  .scroll {
    grid-auto-rows: max-content;
    padding: 0.2rem 0.8rem 0.8rem;
  }
  .ways {
    gap: 0.4rem;
  }
  .way {
    gap: 0.7rem;
    padding: 0.4rem 0.7rem;
    line-height: 1.2;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
  }
  .way:hover {
    border-color: var(--accent);
  }
  .way :global(svg) {
    color: var(--accent);
    font-size: 1.25rem;
  }
  strong {
    display: block;
  }
</style>
