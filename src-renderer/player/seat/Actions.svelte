<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import Swords from '@lucide/svelte/icons/swords';
  import Zap from '@lucide/svelte/icons/zap';
  import Dices from '@lucide/svelte/icons/dices';
  import type { SeatAction } from '@shared/features/seats/view';

  interface Props {
    actions: SeatAction[];
    isStopped: boolean;
    onopen: (action: SeatAction) => void;
  }
  const { actions, isStopped, onopen }: Props = $props();

  const KINDS = [
    ['attack', 'Attacks', Swords],
    ['spell', 'Spells', Sparkles],
    ['action', 'Actions', Zap],
    ['test', 'Tests', Dices],
  ] as const;

  const groups = $derived(
    KINDS.flatMap(([kind, heading, Icon]) => {
      const all = actions.filter((action) => action.kind === kind);
      const menus = [...new Set([undefined, ...all.map(({ menu }) => menu)])];
      return menus.map((menu) => ({
        kind,
        menu,
        heading: menu ?? heading,
        Icon,
        some: all.filter((one) => one.menu === menu),
      }));
    }),
  );
</script>

{#each groups as { kind, menu, heading, Icon, some } (`${kind} ${menu}`)}
  {#if some.length > 0}
    <section class={['pile', kind]} aria-label={heading}>
      <h2 class="heading"><Icon size={16} />{heading}</h2>
      <div class="grid">
        {#each some as action (action.key)}
          <button
            class={['key', { spent: action.unavailable }]}
            aria-label={action.label}
            disabled={isStopped}
            onclick={() => onopen(action)}
          >
            <span>{action.label}</span>
            {#if action.detail}<span class="fine">{action.detail}</span>{/if}
          </button>
        {/each}
      </div>
    </section>
  {/if}
{/each}

<style>
  h2 :global(svg) {
    margin-right: 6px;
    color: var(--tone);
    vertical-align: -2px;
  }
  section {
    --tone: var(--accent);
  }
  .attack {
    --tone: var(--bad);
  }
  .spell {
    --tone: var(--magic);
  }
  .grid {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    gap: 8px;
  }
  .grid .key {
    flex-direction: column;
    align-items: flex-start;
    min-height: 54px;
    padding: 6px 10px 6px 14px;
    border-color: var(--line);
    box-shadow: inset 4px 0 var(--tone);
    line-height: 1.15;
    text-align: left;
  }
  .grid .spent {
    --tone: var(--line-strong);
    color: var(--muted);
  }
  .test .key {
    flex-flow: row wrap;
    align-content: center;
    align-items: center;
    justify-content: space-between;
    min-height: 46px;
    padding: 4px 8px;
    box-shadow: none;
    font-size: 15px;
    font-weight: 400;
  }
  .test .key span:first-child {
    margin-right: 4px;
  }
  .test .key .fine {
    flex: none;
    color: var(--accent);
    font-size: 16px;
    font-weight: 700;
  }
</style>
