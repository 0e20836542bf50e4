<!-- Import, templates and export, for one kind of thing. -->
<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet';
  import Package from '@lucide/svelte/icons/package';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Table from '@lucide/svelte/icons/table';
  import type { Result } from '@shared/base/refusal';
  import { Contents } from '@shared/library/contents';
  import type { ItemKind } from '@shared/library/intake/batch';
  import Menu from '@ui/Menu.svelte';
  import { call } from '../bridge';
  import { importing } from '../imports/importing.svelte';
  import { notices } from '../notices.svelte';
  import { session } from '../session.svelte';

  interface Props {
    kind: ItemKind;
    /** What the list is narrowed to, which is then all that is exported. */
    text?: string;
    tags?: string[];
    onlyOwn?: boolean;
  }
  const { kind, text = '', tags = [], onlyOwn = false }: Props = $props();

  async function saving(pending: Promise<Result<string | null>>) {
    const name = await notices.reporting(pending);
    if (name) notices.tell(`Saved ${name}.`);
  }

  const spreadsheet = (of: ItemKind, what: string) => ({
    label: `Export ${what} as a spreadsheet`,
    icon: FileSpreadsheet,
    run: () => saving(call('exportSpreadsheet', { kind: of, text, tags, onlyOwn })),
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
    const imports = [{ label: 'Import a file', icon: FileDown, run: () => importing.choose() }, template(kind)];
    if (kind === 'character') return [imports, [spreadsheet(kind, 'the party'), pack('the party', { kind })]];

    const these = `${text || tags.length > 0 || onlyOwn ? 'these' : 'all'} ${kind}s`;
    const exports = [
      spreadsheet(kind, these),
      pack(these, { kind, text, tags, onlyOwn }),
      pack('all that is yours', { onlyOwn: true }),
      pack('the whole library', {}),
    ];
    const restore = {
      label: `Bring back the game’s deleted ${kind}s`,
      icon: RotateCcw,
      run: () => session.act({ type: 'restoreEntries', kind }),
    };
    const gameHasAny = Contents.of(session.system).all.some((entry) => entry.kind === kind);
    return gameHasAny ? [imports, exports, [restore]] : [imports, exports];
  }
</script>

<Menu label="Import and export" {items} />
