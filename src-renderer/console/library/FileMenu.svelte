<!-- Import, templates and export, for one kind of thing. -->
<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet';
  import Package from '@lucide/svelte/icons/package';
  import Table from '@lucide/svelte/icons/table';
  import type { Result } from '@shared/base/refusal';
  import type { ItemKind } from '@shared/library/intake/batch';
  import Menu from '@ui/Menu.svelte';
  import { call } from '../bridge';
  import { importing } from '../imports/importing.svelte';
  import { notices } from '../notices.svelte';

  interface Props {
    kind: ItemKind;
    /** What the list is narrowed to, which is then all that is exported. */
    text?: string;
    tags?: string[];
  }
  const { kind, text = '', tags = [] }: Props = $props();

  async function saving(pending: Promise<Result<string | null>>) {
    const name = await notices.reporting(pending);
    if (name) notices.tell(`Saved ${name}.`);
  }

  const spreadsheet = (of: ItemKind, what: string) => ({
    label: `Export ${what} as a spreadsheet`,
    icon: FileSpreadsheet,
    run: () => saving(call('exportSpreadsheet', { kind: of, text, tags })),
  });
  const template = (of: ItemKind) => ({
    label: `Save a template for ${of}s`,
    icon: Table,
    run: () => saving(call('saveTemplate', { kind: of })),
  });
  const pack = (what: string, filter: object) => ({
    label: `Export ${what} as a pack`,
    icon: Package,
    run: () => saving(call('exportPack', filter)),
  });

  function items() {
    const these = `${text || tags.length > 0 ? 'these' : 'all'} ${kind}s`;
    const exports =
      kind === 'character'
        ? [spreadsheet(kind, 'the party')]
        : [spreadsheet(kind, these), pack(these, { kind, text, tags }), pack('the whole library', {})];
    return [[{ label: 'Import a file', icon: FileDown, run: () => importing.choose() }, template(kind)], exports];
  }
</script>

<Menu label="Import and export" {items} />
